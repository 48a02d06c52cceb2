package org.apache.hadoop.mapreduce;

import java.io.IOException;

public abstract class OutputFormat<K, V> {
    public abstract RecordWriter<K, V> getRecordWriter(TaskAttemptContext context)
            throws IOException, InterruptedException;
    public abstract void checkOutputSpecs(JobContext context) throws IOException, InterruptedException;
    public abstract OutputCommitter getOutputCommitter(TaskAttemptContext context)
            throws IOException, InterruptedException;
}
