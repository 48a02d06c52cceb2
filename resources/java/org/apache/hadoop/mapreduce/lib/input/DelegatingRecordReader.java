package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.ReflectionUtils;

public class DelegatingRecordReader<K, V> extends RecordReader<K, V> {
    private final RecordReader<K, V> reader;

    public DelegatingRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException, InterruptedException {
        TaggedInputSplit tagged = (TaggedInputSplit) split;
        InputFormat<K, V> format = (InputFormat<K, V>) ReflectionUtils.newInstance(
                tagged.getInputFormatClass(), context.getConfiguration());
        reader = format.createRecordReader(tagged.getInputSplit(), context);
    }

    @Override
    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
        reader.initialize(((TaggedInputSplit) split).getInputSplit(), context);
    }

    @Override
    public boolean nextKeyValue() throws IOException, InterruptedException {
        return reader.nextKeyValue();
    }

    @Override
    public K getCurrentKey() throws IOException, InterruptedException {
        return reader.getCurrentKey();
    }

    @Override
    public V getCurrentValue() throws IOException, InterruptedException {
        return reader.getCurrentValue();
    }

    @Override
    public float getProgress() throws IOException, InterruptedException {
        return reader.getProgress();
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
