package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.ReflectionUtils;
import shufflescope.hadoop.Inputs;

public class DelegatingInputFormat<K, V> extends InputFormat<K, V> {
    @Override
    public List<InputSplit> getSplits(JobContext context) throws IOException, InterruptedException {
        Configuration conf = context.getConfiguration();
        Job copy = Job.getInstance(conf);
        List<InputSplit> splits = new ArrayList<>();
        for (Inputs inputs : Inputs.of(conf, conf.getClass(MRJobConfig.MAP_CLASS_ATTR, Mapper.class))) {
            FileInputFormat.setInputPaths(copy, inputs.paths());
            for (InputSplit split :
                    ((InputFormat<?, ?>) ReflectionUtils.newInstance(inputs.format, conf)).getSplits(copy)) {
                TaggedInputSplit tagged = new TaggedInputSplit();
                tagged.tag(split, inputs);
                splits.add(tagged);
            }
        }
        return splits;
    }

    @Override
    public RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException, InterruptedException {
        return new DelegatingRecordReader<K, V>(split, context);
    }
}
