package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflescope.hadoop.InputFiles;

public class KeyValueTextInputFormat extends FileInputFormat<Text, Text> {
    @Override
    public RecordReader<Text, Text> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException {
        return new KeyValueLineRecordReader(context.getConfiguration());
    }

    @Override
    protected boolean isSplitable(JobContext context, Path file) {
        return !InputFiles.isCompressed(context.getConfiguration(), file);
    }
}
