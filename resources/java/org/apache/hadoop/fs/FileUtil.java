package org.apache.hadoop.fs;

import java.io.File;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IOUtils;
import shufflescope.files.Disk;

public class FileUtil {
    public static Path[] stat2Paths(FileStatus[] statuses) {
        if (statuses == null)
            return null;
        Path[] paths = new Path[statuses.length];
        for (int i = 0; i < paths.length; i++)
            paths[i] = statuses[i].getPath();
        return paths;
    }

    public static Path[] stat2Paths(FileStatus[] statuses, Path otherwise) {
        return statuses == null ? new Path[] {otherwise} : stat2Paths(statuses);
    }

    public static boolean fullyDelete(File folder) {
        return !folder.getPath().isEmpty() && Disk.remove(folder.getPath());
    }

    public static void fullyDelete(FileSystem fs, Path folder) throws IOException {
        fs.delete(folder, true);
    }

    public static boolean copy(FileSystem fromFs, Path from, FileSystem toFs, Path to, boolean moves,
            Configuration conf) throws IOException {
        return copy(fromFs, from, toFs, to, moves, true, conf);
    }

    /** A copy to a folder that is there goes inside it. */
    public static boolean copy(FileSystem fromFs, Path from, FileSystem toFs, Path to, boolean moves,
            boolean overwrites, Configuration conf) throws IOException {
        String source = Disk.normalize(fromFs.keyOf(from));
        int kind = Disk.find(source, Disk.READ);
        if (kind == Disk.NONE)
            throw fromFs.notFound(from);
        // A local path and the same path on HDFS are one file here, so it has arrived already.
        if (fromFs != toFs && source.equals(Disk.normalize(toFs.keyOf(to))))
            return true;
        if (toFs.isDirectory(to))
            to = FileSystem.child(to, from.getName());
        String target = Disk.normalize(toFs.keyOf(to));
        if (fromFs != toFs && source.equals(target))
            return true;
        if (!overwrites && toFs.isDirectory(to))
            throw new IOException("`" + to + "': Is a directory");
        if (!overwrites && toFs.exists(to))
            throw new IOException("Target " + to + " already exists");
        if (kind == Disk.FILE) {
            IOUtils.copyBytes(fromFs.open(from), toFs.create(to), 65536, true);
        } else {
            if (target.equals(source))
                throw new IOException("Cannot copy " + fromFs.makeQualified(from) + " to itself.");
            if (target.startsWith(source + "/"))
                throw new IOException(
                        "Cannot copy " + fromFs.makeQualified(from) + " to its subdirectory " + toFs.makeQualified(to));
            if (!toFs.mkdirs(to))
                return false;
            for (String name : Disk.list(source))
                copy(fromFs, FileSystem.child(from, name), toFs, FileSystem.child(to, name), moves, overwrites, conf);
        }
        return !moves || fromFs.delete(from, true);
    }
}
