package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflescope.hadoop.OutputFiles;

public class SequenceFileOutputFormat<K, V> extends FileOutputFormat<K, V> {
    public static void setOutputCompressionType(Job job, SequenceFile.CompressionType type) {
        setCompressOutput(job, true);
        job.getConfiguration().set(COMPRESS_TYPE, type.toString());
    }

    public static SequenceFile.CompressionType getOutputCompressionType(JobContext context) {
        return OutputFiles.compressionType(context.getConfiguration());
    }

    protected SequenceFile.Writer getSequenceWriter(TaskAttemptContext context, Class<?> keyClass, Class<?> valueClass)
            throws IOException {
        return OutputFiles.createSequence(
                context.getConfiguration(), getDefaultWorkFile(context, ""), keyClass, valueClass);
    }

    @Override
    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) throws IOException, InterruptedException {
        SequenceFile.Writer out =
                getSequenceWriter(context, context.getOutputKeyClass(), context.getOutputValueClass());
        return new RecordWriter<K, V>() {
            @Override
            public void write(K key, V value) throws IOException {
                out.append(key, value);
            }

            @Override
            public void close(TaskAttemptContext context) throws IOException {
                out.close();
            }
        };
    }
}
