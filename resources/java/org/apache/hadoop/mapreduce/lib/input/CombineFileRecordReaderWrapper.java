package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Reads one part of a combined split with an ordinary format. */
public abstract class CombineFileRecordReaderWrapper<K, V> extends RecordReader<K, V> {
    private final FileSplit part;
    private final RecordReader<K, V> reader;

    protected CombineFileRecordReaderWrapper(FileInputFormat<K, V> format, CombineFileSplit split,
            TaskAttemptContext context, Integer index) throws IOException, InterruptedException {
        part = new FileSplit(
                split.getPath(index), split.getOffset(index), split.getLength(index), split.getLocations());
        reader = format.createRecordReader(part, context);
    }

    @Override
    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
        reader.initialize(part, context);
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
