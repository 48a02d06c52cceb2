package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.OutputFormat;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;
import shufflescope.hadoop.NamedOutputs;
import shufflescope.hadoop.Output;

public class MultipleOutputs {
    private final JobConf job;
    private final NamedOutputs outputs;
    private final Map<String, RecordWriter<Object, Object>> writers = new HashMap<>();

    private static NamedOutputs outputsOf(JobConf job) {
        return new NamedOutputs(job, "mo.namedOutputs", "mo");
    }

    public static void addNamedOutput(
            JobConf job, String name, Class<? extends OutputFormat> format, Class<?> keyClass, Class<?> valueClass) {
        outputsOf(job).add(name, format, keyClass, valueClass);
    }

    /** Such an output has a file for each second name that it is asked for. */
    public static void addMultiNamedOutput(
            JobConf job, String name, Class<? extends OutputFormat> format, Class<?> keyClass, Class<?> valueClass) {
        addNamedOutput(job, name, format, keyClass, valueClass);
        job.setBoolean(outputsOf(job).setting(name, "multi"), true);
    }

    public static void setCountersEnabled(JobConf job, boolean counts) {
        outputsOf(job).setCounts(counts);
    }

    public static boolean getCountersEnabled(JobConf job) {
        return outputsOf(job).counts();
    }

    public MultipleOutputs(JobConf job) {
        this.job = job;
        outputs = outputsOf(job);
    }

    public Iterator<String> getNamedOutputs() {
        return new HashSet<>(outputs.names()).iterator();
    }

    public OutputCollector getCollector(String name, Reporter reporter) throws IOException {
        return getCollector(name, null, reporter);
    }

    public OutputCollector getCollector(String name, String secondName, Reporter reporter) throws IOException {
        if (!outputs.names().contains(name))
            throw new IllegalArgumentException("Undefined named output '" + name + "'");
        if (job.getBoolean(outputs.setting(name, "multi"), false))
            NamedOutputs.checkLetters(secondName);
        else if (secondName != null)
            throw new IllegalArgumentException("Name output '" + name + "' has not been defined as multi");
        String file = secondName == null ? name : name + "_" + secondName;
        if (!writers.containsKey(file)) {
            JobConf own = new JobConf(job);
            own.setOutputFormat(outputs.classOf(name, "format"));
            own.setOutputKeyClass(outputs.classOf(name, "key"));
            own.setOutputValueClass(outputs.classOf(name, "value"));
            writers.put(file,
                    own.getOutputFormat().getRecordWriter(
                            FileSystem.get(own), own, FileOutputFormat.getUniqueName(own, file), reporter));
        }
        return (key, value) -> {
            if (outputs.counts())
                reporter.incrCounter(MultipleOutputs.class.getName(), file, 1);
            Output.beforeRecord();
            writers.get(file).write(key, value);
            Output.showAside(file, key, value);
        };
    }

    public void close() throws IOException {
        for (RecordWriter<Object, Object> writer : writers.values())
            writer.close(null);
    }
}
