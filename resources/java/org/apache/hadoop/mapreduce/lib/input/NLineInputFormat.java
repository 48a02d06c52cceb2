package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.LineReader;
import shufflescope.hadoop.Cut;

/** A map task for every so many lines. */
public class NLineInputFormat extends FileInputFormat<LongWritable, Text> {
    public static final String LINES_PER_MAP = "mapreduce.input.lineinputformat.linespermap";

    public static void setNumLinesPerSplit(Job job, int lines) {
        job.getConfiguration().setInt(LINES_PER_MAP, lines);
    }

    public static int getNumLinesPerSplit(JobContext context) {
        return context.getConfiguration().getInt(LINES_PER_MAP, 1);
    }

    @Override
    public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException {
        return new LineRecordReader();
    }

    @Override
    public List<InputSplit> getSplits(JobContext context) throws IOException {
        List<InputSplit> splits = new ArrayList<>();
        for (FileStatus file : listStatus(context))
            splits.addAll(getSplitsForFile(file, context.getConfiguration(), getNumLinesPerSplit(context)));
        return splits;
    }

    public static List<FileSplit> getSplitsForFile(FileStatus file, Configuration conf, int linesPerSplit)
            throws IOException {
        if (file.isDirectory())
            throw new IOException("Not a file: " + file.getPath());
        List<FileSplit> splits = new ArrayList<>();
        try (LineReader reader = new LineReader(file.getPath().getFileSystem(conf).open(file.getPath()))) {
            Text line = new Text();
            for (long start = 0, length = 0; start < file.getLen(); start += length) {
                length = reader.readLine(line);
                for (int lines = 1; lines != linesPerSplit && start + length < file.getLen(); lines++)
                    length += reader.readLine(line);
                FileSplit split = createFileSplit(file.getPath(), start, length);
                Cut.noteRows(file, split, start + length >= file.getLen(), linesPerSplit);
                splits.add(split);
            }
        }
        return splits;
    }

    /** Each cut is made one byte early, since a reader passes over the line in which its split starts. */
    protected static FileSplit createFileSplit(Path file, long start, long length) {
        return new FileSplit(file, Math.max(start - 1, 0), start == 0 ? length - 1 : length, new String[0]);
    }
}
