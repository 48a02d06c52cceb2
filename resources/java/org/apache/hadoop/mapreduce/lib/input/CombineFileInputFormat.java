package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflescope.hadoop.InputFiles;

/** Packs small files together until a split has the largest size or more. All files are on one machine here. */
public abstract class CombineFileInputFormat<K, V> extends FileInputFormat<K, V> {
    public static final String SPLIT_MINSIZE_PERNODE = "mapreduce.input.fileinputformat.split.minsize.per.node";
    public static final String SPLIT_MINSIZE_PERRACK = "mapreduce.input.fileinputformat.split.minsize.per.rack";
    private long largest;

    protected void setMaxSplitSize(long bytes) {
        largest = bytes;
    }

    protected void setMinSplitSizeNode(long bytes) {
    }

    protected void setMinSplitSizeRack(long bytes) {
    }

    @Override
    protected boolean isSplitable(JobContext context, Path file) {
        return !InputFiles.isCompressed(context.getConfiguration(), file);
    }

    @Override
    public abstract RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException;

    @Override
    public List<InputSplit> getSplits(JobContext context) throws IOException {
        long size = largest != 0 ? largest : context.getConfiguration().getLong(SPLIT_MAXSIZE, 0);
        if (size <= 0)
            size = Long.MAX_VALUE;
        List<InputSplit> splits = new ArrayList<>();
        List<FileSplit> gathered = new ArrayList<>();
        // An empty file lies on no host, and so waits for the last split.
        List<FileSplit> rest = new ArrayList<>();
        long bytes = 0;
        for (FileStatus file : listStatus(context)) {
            if (file.getLen() == 0 && !file.isDirectory())
                rest.add(new FileSplit(file.getPath(), 0, 0, null));
            boolean isCut = file.getLen() > size && isSplitable(context, file.getPath());
            for (long start = 0, length; start < file.getLen(); start += length) {
                // Two halves are better than a full piece and a tiny one.
                long left = file.getLen() - start;
                length = !isCut || left <= size ? left : Math.min(size, left / 2);
                gathered.add(new FileSplit(file.getPath(), start, length, null));
                rest.add(gathered.get(gathered.size() - 1));
                bytes += length;
                if (bytes >= size) {
                    splits.add(join(gathered));
                    gathered.clear();
                    rest.removeIf(part -> part.getLength() > 0);
                    bytes = 0;
                }
            }
        }
        if (!rest.isEmpty())
            splits.add(join(rest));
        return splits;
    }

    private static CombineFileSplit join(List<FileSplit> parts) {
        Path[] files = new Path[parts.size()];
        long[] starts = new long[files.length];
        long[] lengths = new long[files.length];
        for (int i = 0; i < files.length; i++) {
            files[i] = parts.get(i).getPath();
            starts[i] = parts.get(i).getStart();
            lengths[i] = parts.get(i).getLength();
        }
        return new CombineFileSplit(files, starts, lengths, new String[] {"localhost"});
    }
}
