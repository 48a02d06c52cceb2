package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.Progressable;
import shufflescope.hadoop.OutputFiles;

public abstract class FileOutputFormat<K, V> implements OutputFormat<K, V> {
    public static void setOutputPath(JobConf job, Path folder) {
        job.set(org.apache.hadoop.mapreduce.lib.output.FileOutputFormat.OUTDIR,
                new Path(job.getWorkingDirectory(), folder).toString());
    }

    public static Path getOutputPath(JobConf job) {
        return OutputFiles.folder(job);
    }

    public static void setCompressOutput(JobConf job, boolean compresses) {
        job.setBoolean(org.apache.hadoop.mapreduce.lib.output.FileOutputFormat.COMPRESS, compresses);
    }

    public static boolean getCompressOutput(JobConf job) {
        return job.getBoolean(org.apache.hadoop.mapreduce.lib.output.FileOutputFormat.COMPRESS, false);
    }

    public static void setOutputCompressorClass(JobConf job, Class<? extends CompressionCodec> type) {
        setCompressOutput(job, true);
        job.setClass(
                org.apache.hadoop.mapreduce.lib.output.FileOutputFormat.COMPRESS_CODEC, type, CompressionCodec.class);
    }

    public static Class<? extends CompressionCodec> getOutputCompressorClass(
            JobConf job, Class<? extends CompressionCodec> otherwise) {
        return OutputFiles.codecClass(job);
    }

    /** The running task's own folder, whose files move to the output folder when it succeeds. */
    public static Path getWorkOutputPath(JobConf job) {
        String folder = job.get(MRJobConfig.TASK_OUTPUT_DIR);
        return folder == null ? null : new Path(folder);
    }

    public static Path getTaskOutputPath(JobConf job, String name) throws IOException {
        if (getOutputPath(job) == null)
            throw new IOException("Undefined job output-path");
        return new Path(getWorkOutputPath(job), name);
    }

    public static String getUniqueName(JobConf job, String name) {
        int partition = job.getInt(MRJobConfig.TASK_PARTITION, -1);
        if (partition == -1)
            throw new IllegalArgumentException("This method can only be called from within a Job");
        return name + (job.getBoolean(MRJobConfig.TASK_ISMAP, true) ? "-m-" : "-r-")
                + OutputFiles.fiveDigits(partition);
    }

    public static Path getPathForCustomFile(JobConf job, String name) {
        return new Path(getWorkOutputPath(job), getUniqueName(job, name));
    }

    @Override
    public abstract RecordWriter<K, V> getRecordWriter(
            FileSystem ignored, JobConf job, String name, Progressable progress) throws IOException;

    @Override
    public void checkOutputSpecs(FileSystem ignored, JobConf job)
            throws FileAlreadyExistsException, InvalidJobConfException, IOException {
        Path folder = getOutputPath(job);
        if (folder != null)
            OutputFiles.requireAbsent(folder.getFileSystem(job).makeQualified(folder));
        else if (job.getNumReduceTasks() != 0)
            throw new InvalidJobConfException("Output directory not set in JobConf.");
    }
}
