package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;
import shufflescope.hadoop.NamedOutputs;
import shufflescope.hadoop.Output;
import shufflescope.hadoop.Task;

/** Further output files of a task, each opened when it is first written to. They are whole only after close(). */
public class MultipleOutputs<KEYOUT, VALUEOUT> {
    private final TaskInputOutputContext<?, ?, KEYOUT, VALUEOUT> context;
    private final NamedOutputs outputs;
    private final boolean counts;

    /** By the output's name, or by null for the job's own format. */
    private final Map<String, TaskAttemptContext> contexts = new HashMap<>();

    /** By the start of the file's name. */
    private final Map<String, RecordWriter<Object, Object>> writers = new HashMap<>();

    private static NamedOutputs outputsOf(JobContext job) {
        return new NamedOutputs(job.getConfiguration(), "mapreduce.multipleoutputs", "mapreduce.multipleoutputs");
    }

    public static void addNamedOutput(
            Job job, String name, Class<? extends OutputFormat> format, Class<?> keyClass, Class<?> valueClass) {
        outputsOf(job).add(name, format, keyClass, valueClass);
    }

    public static void setCountersEnabled(Job job, boolean counts) {
        outputsOf(job).setCounts(counts);
    }

    public static boolean getCountersEnabled(JobContext job) {
        return outputsOf(job).counts();
    }

    public MultipleOutputs(TaskInputOutputContext<?, ?, KEYOUT, VALUEOUT> context) {
        this.context = context;
        outputs = outputsOf(context);
        counts = outputs.counts();
    }

    public <K, V> void write(String name, K key, V value) throws IOException, InterruptedException {
        write(name, key, value, name);
    }

    public <K, V> void write(String name, K key, V value, String file) throws IOException, InterruptedException {
        if (name == null || !contexts.containsKey(name))
            outputs.require(name);
        writeTo(name, file, key, value);
    }

    public void write(KEYOUT key, VALUEOUT value, String file) throws IOException, InterruptedException {
        writeTo(null, file, key, value);
    }

    private void writeTo(String name, String file, Object key, Object value) throws IOException, InterruptedException {
        NamedOutputs.checkNotPart(file);
        RecordWriter<Object, Object> writer = writers.get(file);
        if (writer == null) {
            writer = open(contextOf(name), file);
            writers.put(file, writer);
        }
        if (counts)
            context.getCounter(MultipleOutputs.class.getName(), file).increment(1);
        Output.beforeRecord();
        writer.write(key, value);
        Output.showAside(file, key, value);
    }

    private TaskAttemptContext contextOf(String name) throws IOException {
        TaskAttemptContext known = contexts.get(name);
        if (known != null)
            return known;
        JobConf conf = new JobConf(context.getConfiguration());
        if (name != null) {
            conf.set(MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR, outputs.classOf(name, "format").getName());
            conf.setOutputKeyClass(outputs.classOf(name, "key"));
            conf.setOutputValueClass(outputs.classOf(name, "value"));
        }
        contexts.put(name, new TaskAttemptContextImpl(conf, context.getTaskAttemptID(), Task.current()));
        return contexts.get(name);
    }

    private static RecordWriter<Object, Object> open(TaskAttemptContext context, String file)
            throws IOException, InterruptedException {
        FileOutputFormat.setOutputName(context, file);
        try {
            return ((OutputFormat<Object, Object>) ReflectionUtils.newInstance(
                            context.getOutputFormatClass(), context.getConfiguration()))
                    .getRecordWriter(context);
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
    }

    public void close() throws IOException, InterruptedException {
        for (RecordWriter<Object, Object> writer : writers.values())
            writer.close(context);
    }
}
