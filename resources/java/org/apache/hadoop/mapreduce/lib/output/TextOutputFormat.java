package org.apache.hadoop.mapreduce.lib.output;

import java.io.DataOutputStream;
import java.io.IOException;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflescope.hadoop.LineWriter;
import shufflescope.hadoop.OutputFiles;

public class TextOutputFormat<K, V> extends FileOutputFormat<K, V> {
    public static String SEPARATOR = LineWriter.SEPARATOR;
    public static String SEPERATOR = LineWriter.SEPARATOR;

    protected static class LineRecordWriter<K, V> extends RecordWriter<K, V> {
        protected DataOutputStream out;
        private final LineWriter lines;

        public LineRecordWriter(DataOutputStream out, String separator) {
            this.out = out;
            lines = new LineWriter(separator);
        }

        public LineRecordWriter(DataOutputStream out) {
            this(out, "\t");
        }

        @Override
        public void write(K key, V value) throws IOException {
            lines.write(out, key, value);
        }

        @Override
        public void close(TaskAttemptContext context) throws IOException {
            out.close();
        }
    }

    @Override
    public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) throws IOException, InterruptedException {
        return new LineRecordWriter<K, V>(
                OutputFiles.createWorkFile(this, context), context.getConfiguration().get(SEPARATOR, "\t"));
    }
}
