package shufflescope.hadoop;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.util.ReflectionUtils;

/** A job's input paths, and the files that they stand for. Both of Hadoop's APIs share this. */
public final class InputFiles {
    public static final String PATHS = "mapreduce.input.fileinputformat.inputdir";
    public static final String FILTER = "mapreduce.input.pathFilter.class";
    public static final String RECURSIVE = "mapreduce.input.fileinputformat.input.dir.recursive";
    public static final String IGNORES_FOLDERS =
            "mapreduce.input.fileinputformat.input.dir.nonrecursive.ignore.subdirs";

    private InputFiles() {
    }

    /** Cuts at each comma that is not within the braces of a pattern. */
    public static Path[] parse(String list) {
        List<Path> paths = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i <= list.length(); i++) {
            if (i == list.length() || list.charAt(i) == ',' && depth == 0) {
                paths.add(new Path(list.substring(start, i)));
                start = i + 1;
            } else if (list.charAt(i) == '{')
                depth++;
            else if (list.charAt(i) == '}')
                depth--;
        }
        return paths.toArray(new Path[0]);
    }

    /** The setting is a list with commas, in which a backslash protects the character after it. */
    public static void add(Configuration conf, Path path) {
        String item = path.toString().replace("\\", "\\\\").replace(",", "\\,");
        conf.set(PATHS, conf.get(PATHS) == null ? item : conf.get(PATHS) + "," + item);
    }

    public static Path[] paths(Configuration conf) {
        String list = conf.get(PATHS, "");
        List<Path> paths = new ArrayList<>();
        StringBuilder item = new StringBuilder();
        for (int i = 0; i < list.length(); i++) {
            char next = list.charAt(i);
            if (next == ',') {
                paths.add(new Path(item.toString()));
                item.setLength(0);
            } else
                item.append(list.startsWith("\\,", i) || list.startsWith("\\\\", i) ? list.charAt(++i) : next);
        }
        if (item.length() > 0)
            paths.add(new Path(item.toString()));
        return paths.toArray(new Path[0]);
    }

    public static PathFilter ownFilter(Configuration conf) {
        Class<? extends PathFilter> type = conf.getClass(FILTER, null, PathFilter.class);
        return type == null ? null : ReflectionUtils.newInstance(type, conf);
    }

    /** A path that gives nothing is added to `problems`. Names that start with _ or . are passed over. */
    public static List<FileStatus> list(Configuration conf, List<IOException> problems) throws IOException {
        Path[] paths = paths(conf);
        if (paths.length == 0)
            throw new IOException("No input paths specified in job");
        PathFilter own = ownFilter(conf);
        PathFilter filter = path
                -> !path.getName().startsWith("_") && !path.getName().startsWith(".")
                && (own == null || own.accept(path));
        List<FileStatus> files = new ArrayList<>();
        String byOwnName = Engine.needInput(texts(paths));
        int slash = byOwnName.lastIndexOf('/');
        for (Path path : paths) {
            FileSystem system = path.getFileSystem(conf);
            FileStatus[] matches = system.globStatus(path, filter);
            if (matches == null) {
                problems.add(new IOException("Input path does not exist: " + path));
                continue;
            }
            if (matches.length == 0)
                problems.add(new IOException("Input Pattern " + path + " matches 0 files"));
            for (FileStatus match : matches) {
                if (match.isDirectory())
                    addContent(system, match, filter, conf.getBoolean(RECURSIVE, false), files);
                else if (slash > 0 && match.getPath().toUri().getPath().equals(byOwnName.substring(0, slash)))
                    files.add(system.getFileStatus(new Path(match.getPath(), byOwnName.substring(slash + 1))));
                else
                    files.add(match);
            }
        }
        return files;
    }

    static String[] texts(Path[] paths) {
        String[] texts = new String[paths.length];
        for (int i = 0; i < paths.length; i++)
            texts[i] = paths[i].toString();
        return texts;
    }

    private static void addContent(FileSystem system, FileStatus folder, PathFilter filter, boolean isRecursive,
            List<FileStatus> files) throws IOException {
        for (FileStatus entry : system.listStatus(folder.getPath(), filter)) {
            if (isRecursive && entry.isDirectory())
                addContent(system, entry, filter, true, files);
            else
                files.add(entry);
        }
    }

    /** Unless the job says so, a folder within an input folder is taken for a file, and fails. */
    public static boolean isIgnored(FileStatus file, Configuration conf) {
        return file.isDirectory() && conf.getBoolean(IGNORES_FOLDERS, false);
    }

    /** A file's last split may be up to a tenth longer than the others. */
    public static long nextSplitLength(long bytesLeft, long size) {
        return (double) bytesLeft / size > 1.1 ? size : bytesLeft;
    }

    public static boolean isCompressed(Configuration conf, Path file) {
        return codecOf(conf, file) != null;
    }

    static CompressionCodec codecOf(Configuration conf, Path file) {
        // Most input is plain text, for which no codec need be loaded.
        String name = file.getName();
        return name.endsWith(".txt") || name.indexOf('.') < 0 ? null : new CompressionCodecFactory(conf).getCodec(file);
    }

    public static String summaryOf(List<IOException> problems) {
        List<String> messages = new ArrayList<>();
        for (IOException problem : problems)
            messages.add(problem.getMessage());
        return String.join("\n", messages);
    }
}
