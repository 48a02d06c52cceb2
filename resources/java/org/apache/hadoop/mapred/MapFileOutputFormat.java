package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.util.Progressable;
import shufflescope.hadoop.MapFileWriter;

public class MapFileOutputFormat extends FileOutputFormat<WritableComparable, Writable> {
    @Override
    public RecordWriter<WritableComparable, Writable> getRecordWriter(FileSystem ignored, JobConf job, String name,
            Progressable progress) throws IOException {
        MapFileWriter out =
                new MapFileWriter(job, getTaskOutputPath(job, name), job.getOutputKeyClass(), job.getOutputValueClass());
        return new RecordWriter<WritableComparable, Writable>() {
            @Override
            public void write(WritableComparable key, Writable value) throws IOException {
                out.append(key, value);
            }

            @Override
            public void close(Reporter reporter) throws IOException {
                out.close();
            }
        };
    }
}
