package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.ReflectionUtils;
import shufflescope.hadoop.SequenceSplit;

public class SequenceFileRecordReader<K, V> extends RecordReader<K, V> {
    protected Configuration conf;
    private SequenceSplit records;
    private K key;
    private V value;

    @Override
    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
        FileSplit part = (FileSplit) split;
        conf = context.getConfiguration();
        records = new SequenceSplit(conf, part.getPath(), part.getStart(), part.getLength());
    }

    @Override
    public boolean nextKeyValue() throws IOException, InterruptedException {
        if (key == null) {
            key = (K) ReflectionUtils.newInstance(records.reader.getKeyClass(), conf);
            value = (V) ReflectionUtils.newInstance(records.reader.getValueClass(), conf);
        }
        if (records.next(key, value))
            return true;
        key = null;
        value = null;
        return false;
    }

    @Override
    public K getCurrentKey() {
        return key;
    }

    @Override
    public V getCurrentValue() {
        return value;
    }

    @Override
    public float getProgress() throws IOException {
        return records.progress();
    }

    @Override
    public void close() throws IOException {
        records.reader.close();
    }
}
