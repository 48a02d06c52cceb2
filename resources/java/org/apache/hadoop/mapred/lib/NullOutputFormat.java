package org.apache.hadoop.mapred.lib;

import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputFormat;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.Progressable;

public class NullOutputFormat<K, V> implements OutputFormat<K, V> {
    @Override
    public RecordWriter<K, V> getRecordWriter(FileSystem ignored, JobConf job, String name, Progressable progress) {
        return new RecordWriter<K, V>() {
            @Override
            public void write(K key, V value) {
            }

            @Override
            public void close(Reporter reporter) {
            }
        };
    }

    @Override
    public void checkOutputSpecs(FileSystem ignored, JobConf job) {
    }
}
