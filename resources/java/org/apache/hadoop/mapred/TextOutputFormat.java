package org.apache.hadoop.mapred;

import java.io.DataOutputStream;
import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.util.Progressable;
import shufflescope.hadoop.LineWriter;
import shufflescope.hadoop.OutputFiles;

public class TextOutputFormat<K, V> extends FileOutputFormat<K, V> {
    protected static class LineRecordWriter<K, V> implements RecordWriter<K, V> {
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
        public void close(Reporter reporter) throws IOException {
            out.close();
        }
    }

    @Override
    public RecordWriter<K, V> getRecordWriter(FileSystem ignored, JobConf job, String name, Progressable progress)
            throws IOException {
        CompressionCodec codec = OutputFiles.codec(job);
        return new LineRecordWriter<K, V>(
                OutputFiles.create(job, getTaskOutputPath(job, name + OutputFiles.extension(codec)), true, codec),
                job.get(LineWriter.SEPARATOR, "\t"));
    }
}
