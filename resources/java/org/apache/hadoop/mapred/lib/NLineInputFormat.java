package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobConfigurable;
import org.apache.hadoop.mapred.LineRecordReader;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

public class NLineInputFormat extends FileInputFormat<LongWritable, Text> implements JobConfigurable {
    private int linesPerSplit = 1;

    @Override
    public void configure(JobConf job) {
        linesPerSplit = job.getInt(org.apache.hadoop.mapreduce.lib.input.NLineInputFormat.LINES_PER_MAP, 1);
    }

    @Override
    public RecordReader<LongWritable, Text> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
            throws IOException {
        return new LineRecordReader(job, (FileSplit) split);
    }

    @Override
    public InputSplit[] getSplits(JobConf job, int wanted) throws IOException {
        List<FileSplit> splits = new ArrayList<>();
        for (FileStatus file : listStatus(job)) {
            for (org.apache.hadoop.mapreduce.lib.input.FileSplit part :
                    org.apache.hadoop.mapreduce.lib.input.NLineInputFormat.getSplitsForFile(file, job, linesPerSplit))
                splits.add(new FileSplit(part));
        }
        return splits.toArray(new FileSplit[0]);
    }
}
