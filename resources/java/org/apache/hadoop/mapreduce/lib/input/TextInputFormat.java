package org.apache.hadoop.mapreduce.lib.input;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflescope.hadoop.InputFiles;
import shufflescope.hadoop.Lines;

public class TextInputFormat extends FileInputFormat<LongWritable, Text> {
    @Override
    public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext context) {
        return new LineRecordReader(Lines.delimiterOf(context.getConfiguration()));
    }

    @Override
    protected boolean isSplitable(JobContext context, Path file) {
        return !InputFiles.isCompressed(context.getConfiguration(), file);
    }
}
