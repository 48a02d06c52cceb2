package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.ReflectionUtils;

/** Makes a task's file only when its first record is written. */
public class LazyOutputFormat<K, V> extends OutputFormat<K, V> {
    public static String OUTPUT_FORMAT = "mapreduce.output.lazyoutputformat.outputformat";
    protected OutputFormat<K, V> baseOut;

    public static void setOutputFormatClass(Job job, Class<? extends OutputFormat> type) {
        job.setOutputFormatClass(LazyOutputFormat.class);
        job.getConfiguration().setClass(OUTPUT_FORMAT, type, OutputFormat.class);
    }

    private OutputFormat<K, V> base(JobContext context) {
        Configuration conf = context.getConfiguration();
        if (baseOut == null)
            baseOut = (OutputFormat<K, V>) ReflectionUtils.newInstance(conf.getClass(OUTPUT_FORMAT, null), conf);
        return baseOut;
    }

    @Override
    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) throws IOException, InterruptedException {
        OutputFormat<K, V> format = base(context);
        return new RecordWriter<K, V>() {
            private RecordWriter<K, V> writer;

            @Override
            public void write(K key, V value) throws IOException, InterruptedException {
                if (writer == null)
                    writer = format.getRecordWriter(context);
                writer.write(key, value);
            }

            @Override
            public void close(TaskAttemptContext closing) throws IOException, InterruptedException {
                if (writer != null)
                    writer.close(closing);
            }
        };
    }

    @Override
    public void checkOutputSpecs(JobContext context) throws IOException, InterruptedException {
        base(context).checkOutputSpecs(context);
    }

    @Override
    public OutputCommitter getOutputCommitter(TaskAttemptContext context) throws IOException, InterruptedException {
        return base(context).getOutputCommitter(context);
    }
}
