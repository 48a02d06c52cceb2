package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;
import shufflescope.hadoop.SequenceSplit;

public class SequenceFileRecordReader<K, V> implements RecordReader<K, V> {
    protected Configuration conf;
    private final SequenceSplit records;

    public SequenceFileRecordReader(Configuration conf, FileSplit split) throws IOException {
        this.conf = conf;
        records = new SequenceSplit(conf, split.getPath(), split.getStart(), split.getLength());
    }

    public Class getKeyClass() {
        return records.reader.getKeyClass();
    }

    public Class getValueClass() {
        return records.reader.getValueClass();
    }

    @Override
    public K createKey() {
        return (K) ReflectionUtils.newInstance(getKeyClass(), conf);
    }

    @Override
    public V createValue() {
        return (V) ReflectionUtils.newInstance(getValueClass(), conf);
    }

    @Override
    public boolean next(K key, V value) throws IOException {
        return records.next(key, value);
    }

    @Override
    public long getPos() throws IOException {
        return records.reader.getPosition();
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
