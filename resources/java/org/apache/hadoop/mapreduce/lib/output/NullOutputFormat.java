package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

public class NullOutputFormat<K, V> extends OutputFormat<K, V> {
    @Override
    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) {
        return new RecordWriter<K, V>() {
            @Override
            public void write(K key, V value) {
            }

            @Override
            public void close(TaskAttemptContext context) {
            }
        };
    }

    @Override
    public void checkOutputSpecs(JobContext context) {
    }

    @Override
    public OutputCommitter getOutputCommitter(TaskAttemptContext context) {
        try {
            return new FileOutputCommitter(null, context);
        } catch (IOException e) {
            throw new RuntimeException(e);
        }
    }
}
