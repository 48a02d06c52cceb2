package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.ReflectionUtils;
import shufflescope.hadoop.Inputs;

public class DelegatingInputFormat<K, V> implements InputFormat<K, V> {
    @Override
    public InputSplit[] getSplits(JobConf job, int wanted) throws IOException {
        JobConf copy = new JobConf(job);
        List<TaggedInputSplit> splits = new ArrayList<>();
        for (Inputs inputs : Inputs.of(job, job.getMapperClass())) {
            FileInputFormat.setInputPaths(copy, inputs.paths());
            for (InputSplit split :
                    ((InputFormat<?, ?>) ReflectionUtils.newInstance(inputs.format, job)).getSplits(copy, wanted)) {
                splits.add(new TaggedInputSplit());
                splits.get(splits.size() - 1).tag(split, inputs);
            }
        }
        return splits.toArray(new InputSplit[0]);
    }

    @Override
    public RecordReader<K, V> getRecordReader(InputSplit split, JobConf job, Reporter reporter) throws IOException {
        TaggedInputSplit tagged = (TaggedInputSplit) split;
        return ((InputFormat<K, V>) ReflectionUtils.newInstance(tagged.getInputFormatClass(), job))
                .getRecordReader(tagged.getInputSplit(), job, reporter);
    }
}
