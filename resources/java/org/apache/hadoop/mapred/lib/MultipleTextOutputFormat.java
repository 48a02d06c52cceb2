package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.TextOutputFormat;
import org.apache.hadoop.util.Progressable;

public class MultipleTextOutputFormat<K, V> extends MultipleOutputFormat<K, V> {
    @Override
    protected RecordWriter<K, V> getBaseRecordWriter(FileSystem files, JobConf job, String name, Progressable progress)
            throws IOException {
        return new TextOutputFormat<K, V>().getRecordWriter(files, job, name, progress);
    }
}
