/**
 * Picks the input files as ShuffleScope does. In a folder, a job file is not data. A file that INPUT names is read even
 * if its name starts with _ or a dot, which Hadoop's own input formats would hide.
 */
public class {{DataInputFormat}} extends {{InputFormat}} {
    private static final int LARGEST_JOB_FILE = 16 << 20;
    private static final Pattern OPENING = Pattern.compile("\\s*(#|\\[|[\"']?[a-z]+[\"']?\\s*[.=]|\\z)");
    private static final Pattern FORMAT = Pattern.compile("(?m)^[ \\t]*[\"']?format[\"']?[ \\t]*=[ \\t]*\\+?\\d");
    private static final Pattern TABLE =
            Pattern.compile("(?m)^[ \\t]*(\\[[ \\t]*[\"']?(input|map)\\b|[\"']?(input|map)[\"']?[ \\t]*[.=])");

    @Override
    protected List<FileStatus> listStatus(JobContext job) throws IOException {
        Path[] inputs = getInputPaths(job);
        TokenCache.obtainTokensForNamenodes(job.getCredentials(), inputs, job.getConfiguration());
        List<FileStatus> files = new ArrayList<>();
        for (Path input : inputs) {
            FileSystem system = input.getFileSystem(job.getConfiguration());
            FileStatus[] matches = system.globStatus(input);
            if (matches == null || matches.length == 0) {
                throw new IOException("There is no such input: " + input);
            }
            for (FileStatus match : matches) {
                boolean isNamed = match.getPath().getName().equals(input.getName());
                if (!isNamed && isHidden(match)) {
                    continue;
                }
                // For a file, the list holds that file alone.
                for (FileStatus file : system.listStatus(match.getPath())) {
                    if (isNamed && match.isFile() || file.isFile() && !isHidden(file) && !isJobFile(system, file)) {
                        files.add(file);
                    }
                }
            }
        }
        return files;
    }

    private static boolean isHidden(FileStatus file) {
        String name = file.getPath().getName();
        return name.startsWith("_") || name.startsWith(".");
    }

    private static boolean isJobFile(FileSystem system, FileStatus file) throws IOException {
        if (!OPENING.matcher(startOf(system, file, 256)).lookingAt()) {
            return false;
        }
        String text = startOf(system, file, LARGEST_JOB_FILE);
        return FORMAT.matcher(text).find() && TABLE.matcher(text).find();
    }

    private static String startOf(FileSystem system, FileStatus file, int mostBytes) throws IOException {
        byte[] bytes = new byte[(int) Math.min(file.getLen(), mostBytes)];
        try (DataInputStream in = system.open(file.getPath())) {
            in.readFully(bytes);
        }
        return new Text(bytes).toString().replaceFirst("^\uFEFF", "");
    }
}
