package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.Progressable;
import shufflescope.files.Disk;

/** Lets a subclass choose each record's file. */
public abstract class MultipleOutputFormat<K, V> extends FileOutputFormat<K, V> {
    protected abstract RecordWriter<K, V> getBaseRecordWriter(
            FileSystem files, JobConf job, String name, Progressable progress) throws IOException;

    protected String generateLeafFileName(String name) {
        return name;
    }

    protected String generateFileNameForKeyValue(K key, V value, String name) {
        return name;
    }

    protected K generateActualKey(K key, V value) {
        return key;
    }

    protected V generateActualValue(K key, V value) {
        return value;
    }

    /** In a job without reducers, the last parts of the input file's path may name the output. */
    protected String getInputFileBasedOutputFileName(JobConf job, String name) {
        int parts = job.getInt("mapred.outputformat.numOfTrailingLegs", 0);
        if (parts <= 0 || job.get(MRJobConfig.MAP_INPUT_FILE) == null)
            return name;
        List<String> names = Arrays.asList(Disk.normalize(job.get(MRJobConfig.MAP_INPUT_FILE)).substring(1).split("/"));
        return String.join("/", names.subList(Math.max(0, names.size() - parts), names.size()));
    }

    @Override
    public RecordWriter<K, V> getRecordWriter(FileSystem files, JobConf job, String name, Progressable progress)
            throws IOException {
        String leaf = generateLeafFileName(name);
        Map<String, RecordWriter<K, V>> writers = new HashMap<>();
        return new RecordWriter<K, V>() {
            @Override
            public void write(K key, V value) throws IOException {
                String file = getInputFileBasedOutputFileName(job, generateFileNameForKeyValue(key, value, leaf));
                if (!writers.containsKey(file))
                    writers.put(file, getBaseRecordWriter(files, job, file, progress));
                writers.get(file).write(generateActualKey(key, value), generateActualValue(key, value));
            }

            @Override
            public void close(Reporter reporter) throws IOException {
                for (RecordWriter<K, V> writer : writers.values())
                    writer.close(reporter);
            }
        };
    }
}
