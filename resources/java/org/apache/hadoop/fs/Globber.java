package org.apache.hadoop.fs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import shufflescope.files.Disk;

/** Finds the paths that match a pattern, name by name. It knows ?, *, [a-z], [^a-z] and {one,two}. */
final class Globber {
    private final FileSystem fs;
    private final List<FileStatus> found = new ArrayList<>();
    private boolean hasSeenWildcard;

    private Globber(FileSystem fs) {
        this.fs = fs;
    }

    /** Null if the pattern is a plain path that is not there. */
    static FileStatus[] glob(FileSystem fs, Path pattern, PathFilter filter) throws IOException {
        Path whole = fs.makeQualified(pattern);
        Path root = new Path(whole, "/");
        Globber globber = new Globber(fs);
        globber.expand(root, whole.toUri().getPath());
        globber.found.removeIf(status -> !filter.accept(status.getPath()));
        if (globber.found.isEmpty() && !globber.hasSeenWildcard)
            return null;
        Collections.sort(globber.found);
        return globber.found.toArray(new FileStatus[0]);
    }

    /** Braces that hold a slash are first written out as several patterns. */
    private void expand(Path root, String pattern) throws IOException {
        List<String> choices = new ArrayList<>();
        for (int at = 0, depth = 0, open = 0, from = 0; at < pattern.length(); at++) {
            char unit = pattern.charAt(at);
            if (unit == '{' && depth++ == 0) {
                open = at;
                from = at + 1;
                choices.clear();
            }
            if (depth == 1 && (unit == ',' || unit == '}')) {
                choices.add(pattern.substring(from, at));
                from = at + 1;
            }
            if (unit == '}' && depth > 0 && --depth == 0 && pattern.substring(open, at).contains("/")) {
                hasSeenWildcard = true;
                for (String choice : choices)
                    expand(root, pattern.substring(0, open) + choice + pattern.substring(at + 1));
                return;
            }
        }
        List<Path> paths = Collections.singletonList(root);
        for (String name : pattern.split("/")) {
            if (!name.isEmpty())
                paths = step(paths, name);
        }
        for (Path path : paths) {
            if (Disk.find(fs.keyOf(path), Disk.TEST) != Disk.NONE)
                found.add(fs.getFileStatus(path));
        }
    }

    private List<Path> step(List<Path> folders, String pattern) throws IOException {
        Pattern regex = regexOf(pattern);
        hasSeenWildcard |= regex != null;
        List<Path> paths = new ArrayList<>();
        for (Path folder : folders) {
            if (regex == null) {
                paths.add(FileSystem.child(folder, pattern));
            } else if (Disk.find(fs.keyOf(folder), Disk.LIST) == Disk.FOLDER) {
                for (String name : Disk.list(fs.keyOf(folder))) {
                    if (regex.matcher(name).matches())
                        paths.add(FileSystem.child(folder, name));
                }
            }
        }
        return paths;
    }

    /** Null for a plain name. */
    static Pattern regexOf(String glob) throws IOException {
        StringBuilder regex = new StringBuilder();
        boolean hasWildcard = false;
        boolean isInSet = false;
        int braces = 0;
        for (int at = 0; at < glob.length(); at++) {
            char unit = glob.charAt(at);
            boolean startsSet = isInSet && glob.charAt(at - 1) == '[';
            hasWildcard |= "*?[{".indexOf(unit) >= 0;
            if (unit == '[' && isInSet)
                throw malformed("Unclosed character class", glob, at);
            if (unit == '[' || unit == ']')
                isInSet = unit == '[';
            if (unit == '*' || unit == '?') {
                regex.append(unit == '*' ? ".*" : ".");
            } else if (unit == '{') {
                braces++;
                regex.append("(?:");
            } else if (braces > 0 && (unit == ',' || unit == '}')) {
                braces -= unit == '}' ? 1 : 0;
                regex.append(unit == '}' ? ')' : '|');
            } else if (startsSet && (unit == '!' || unit == '^')) {
                regex.append('^');
            } else {
                regex.append(".$()|+^}".indexOf(unit) >= 0 ? "\\" : "").append(unit);
            }
        }
        if (isInSet || braces > 0)
            throw malformed(isInSet ? "Unclosed character class" : "Unclosed group", glob, glob.length());
        try {
            return hasWildcard ? Pattern.compile(regex.toString(), Pattern.DOTALL) : null;
        } catch (PatternSyntaxException e) {
            throw malformed(e.getDescription(), glob, e.getIndex());
        }
    }

    private static IOException malformed(String fault, String glob, int at) {
        return new IOException(
                "Illegal file pattern: error parsing regexp: " + fault + " at pos " + at + ": `" + glob + "`");
    }
}
