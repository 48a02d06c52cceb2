package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.util.Progressable;
import shufflescope.hadoop.OutputFiles;

public class SequenceFileOutputFormat<K, V> extends FileOutputFormat<K, V> {
    public static void setOutputCompressionType(JobConf job, SequenceFile.CompressionType type) {
        setCompressOutput(job, true);
        job.set(org.apache.hadoop.mapreduce.lib.output.FileOutputFormat.COMPRESS_TYPE, type.toString());
    }

    public static SequenceFile.CompressionType getOutputCompressionType(JobConf job) {
        return OutputFiles.compressionType(job);
    }

    @Override
    public RecordWriter<K, V> getRecordWriter(FileSystem ignored, JobConf job, String name, Progressable progress)
            throws IOException {
        SequenceFile.Writer out = OutputFiles.createSequence(
                job, getTaskOutputPath(job, name), job.getOutputKeyClass(), job.getOutputValueClass());
        return new RecordWriter<K, V>() {
            @Override
            public void write(K key, V value) throws IOException {
                out.append(key, value);
            }

            @Override
            public void close(Reporter reporter) throws IOException {
                out.close();
            }
        };
    }
}
