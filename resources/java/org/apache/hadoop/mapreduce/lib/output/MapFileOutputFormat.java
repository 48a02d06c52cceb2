package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflescope.hadoop.MapFileWriter;

public class MapFileOutputFormat extends FileOutputFormat<WritableComparable<?>, Writable> {
    @Override
    public RecordWriter<WritableComparable<?>, Writable> getRecordWriter(TaskAttemptContext context) throws IOException {
        MapFileWriter out = new MapFileWriter(context.getConfiguration(), getDefaultWorkFile(context, ""),
                context.getOutputKeyClass(), context.getOutputValueClass());
        return new RecordWriter<WritableComparable<?>, Writable>() {
            @Override
            public void write(WritableComparable<?> key, Writable value) throws IOException {
                out.append(key, value);
            }

            @Override
            public void close(TaskAttemptContext context) throws IOException {
                out.close();
            }
        };
    }
}
