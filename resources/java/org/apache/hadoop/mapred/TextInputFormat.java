package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import shufflescope.hadoop.InputFiles;
import shufflescope.hadoop.Lines;

public class TextInputFormat extends FileInputFormat<LongWritable, Text> implements JobConfigurable {
    @Override
    public void configure(JobConf job) {
    }

    @Override
    protected boolean isSplitable(FileSystem files, Path file) {
        return !InputFiles.isCompressed(files.getConf(), file);
    }

    @Override
    public RecordReader<LongWritable, Text> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
            throws IOException {
        return new LineRecordReader(job, (FileSplit) split, Lines.delimiterOf(job));
    }
}
