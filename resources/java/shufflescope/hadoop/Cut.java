package shufflescope.hadoop;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Where a split starts and why it ends, for the picture. A split does not say why, so Hadoop's formats note it here. */
public final class Cut {
    // As Split::End in core/engine/split.h.
    static final int OF_FILE = 0;
    static final int AT_SIZE = 1;
    static final int AT_ROWS = 2;
    static final int BY_FORMAT = 3;

    /** By file, start and length, since a format of the user's may pass a split on as another object. */
    private static final Map<String, Cut> noted = new HashMap<>();

    final long start;
    final int end;
    final long limit;
    final long blockBytes;

    Cut(long start, int end, long limit, long blockBytes) {
        this.start = start;
        this.end = end;
        this.limit = limit;
        this.blockBytes = blockBytes;
    }

    public static void noteSize(FileStatus file, long start, long length, long size) {
        note(file, start, length, start + length == file.getLen() ? OF_FILE : AT_SIZE, size);
    }

    public static void noteRows(FileStatus file, FileSplit split, boolean isLast, long rows) {
        note(file, split.getStart(), split.getLength(), isLast ? OF_FILE : AT_ROWS, rows);
    }

    private static void note(FileStatus file, long start, long length, int end, long limit) {
        noted.put(nameOf(file.getPath(), start, length),
                new Cut(start, end, end == OF_FILE ? 0 : limit, file.getBlockSize()));
    }

    static void forgetAll() {
        noted.clear();
    }

    static Cut of(Object split, Configuration conf) {
        if (split instanceof TaggedSplit)
            return of(((TaggedSplit) split).split, conf);
        if (split instanceof FileSplit) {
            FileSplit part = (FileSplit) split;
            return of(part.getPath(), part.getStart(), part.getLength(), conf);
        }
        if (split instanceof org.apache.hadoop.mapred.FileSplit) {
            org.apache.hadoop.mapred.FileSplit part = (org.apache.hadoop.mapred.FileSplit) split;
            return of(part.getPath(), part.getStart(), part.getLength(), conf);
        }
        if (split instanceof CombineFileSplit && ((CombineFileSplit) split).getNumPaths() > 0)
            return byFormat(((CombineFileSplit) split).getPath(0), ((CombineFileSplit) split).getOffset(0), conf);
        return byFormat(new Path("/"), 0, conf);
    }

    private static Cut of(Path file, long start, long length, Configuration conf) {
        Cut cut = noted.get(nameOf(file, start, length));
        return cut != null ? cut : byFormat(file, start, conf);
    }

    private static Cut byFormat(Path file, long start, Configuration conf) {
        try {
            return new Cut(start, BY_FORMAT, 0, file.getFileSystem(conf).getDefaultBlockSize(file));
        } catch (IOException | RuntimeException e) {
            // If the path matters, the task will fail on it.
            return new Cut(start, BY_FORMAT, 0, 128 << 20);
        }
    }

    private static String nameOf(Path file, long start, long length) {
        return file + ":" + start + "+" + length;
    }
}
