package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.lang.reflect.Constructor;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Reads the parts of a split in turn, each with a new reader that is made from (split, context, Integer index). */
public class CombineFileRecordReader<K, V> extends RecordReader<K, V> {
    protected CombineFileSplit split;
    protected TaskAttemptContext context;
    protected Constructor<? extends RecordReader<K, V>> rrConstructor;
    protected RecordReader<K, V> curReader;

    /** The number of parts that have been opened, and the bytes of those that are done. */
    protected int idx;
    protected long progress;

    public CombineFileRecordReader(CombineFileSplit split, TaskAttemptContext context,
            Class<? extends RecordReader<K, V>> type) throws IOException {
        this.split = split;
        this.context = context;
        try {
            rrConstructor =
                    type.getDeclaredConstructor(CombineFileSplit.class, TaskAttemptContext.class, Integer.class);
            rrConstructor.setAccessible(true);
        } catch (NoSuchMethodException e) {
            throw new RuntimeException(type.getName() + " does not have valid constructor", e);
        }
        initNextRecordReader();
    }

    @Override
    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
        this.split = (CombineFileSplit) split;
        this.context = context;
        if (curReader != null)
            curReader.initialize(split, context);
    }

    protected boolean initNextRecordReader() throws IOException {
        if (curReader != null)
            progress += split.getLength(idx - 1);
        close();
        if (idx == split.getNumPaths())
            return false;
        Configuration conf = context.getConfiguration();
        conf.set(MRJobConfig.MAP_INPUT_FILE, split.getPath(idx).toString());
        conf.setLong(MRJobConfig.MAP_INPUT_START, split.getOffset(idx));
        conf.setLong(MRJobConfig.MAP_INPUT_PATH, split.getLength(idx));
        try {
            curReader = rrConstructor.newInstance(split, context, idx);
            // The first is made before initialize() is called.
            if (idx > 0)
                curReader.initialize(split, context);
        } catch (Exception e) {
            throw new RuntimeException(e);
        }
        idx++;
        return true;
    }

    @Override
    public boolean nextKeyValue() throws IOException, InterruptedException {
        while (curReader == null || !curReader.nextKeyValue()) {
            if (!initNextRecordReader())
                return false;
        }
        return true;
    }

    @Override
    public K getCurrentKey() throws IOException, InterruptedException {
        return curReader.getCurrentKey();
    }

    @Override
    public V getCurrentValue() throws IOException, InterruptedException {
        return curReader.getCurrentValue();
    }

    @Override
    public float getProgress() throws IOException, InterruptedException {
        return Math.min(1,
                (progress + (curReader == null ? 0 : curReader.getProgress() * split.getLength(idx - 1)))
                        / split.getLength());
    }

    @Override
    public void close() throws IOException {
        if (curReader != null)
            curReader.close();
        curReader = null;
    }
}
