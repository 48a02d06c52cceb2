package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.hadoop.mapred.InvalidJobConfException;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskID;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import shufflescope.hadoop.OutputFiles;

public abstract class FileOutputFormat<K, V> extends OutputFormat<K, V> {
    public static final String COMPRESS = "mapreduce.output.fileoutputformat.compress";
    public static final String COMPRESS_CODEC = "mapreduce.output.fileoutputformat.compress.codec";
    public static final String COMPRESS_TYPE = "mapreduce.output.fileoutputformat.compress.type";
    public static final String OUTDIR = "mapreduce.output.fileoutputformat.outputdir";
    protected static final String BASE_OUTPUT_NAME = "mapreduce.output.basename";
    protected static final String PART = "part";

    private FileOutputCommitter committer;

    public static void setOutputPath(Job job, Path folder) {
        try {
            job.getConfiguration().set(
                    OUTDIR, folder.getFileSystem(job.getConfiguration()).makeQualified(folder).toString());
        } catch (IOException e) {
            throw new RuntimeException(e);
        }
    }

    public static Path getOutputPath(JobContext context) {
        return OutputFiles.folder(context.getConfiguration());
    }

    public static void setCompressOutput(Job job, boolean compresses) {
        job.getConfiguration().setBoolean(COMPRESS, compresses);
    }

    public static boolean getCompressOutput(JobContext context) {
        return context.getConfiguration().getBoolean(COMPRESS, false);
    }

    public static void setOutputCompressorClass(Job job, Class<? extends CompressionCodec> type) {
        setCompressOutput(job, true);
        job.getConfiguration().setClass(COMPRESS_CODEC, type, CompressionCodec.class);
    }

    public static Class<? extends CompressionCodec> getOutputCompressorClass(
            JobContext context, Class<? extends CompressionCodec> otherwise) {
        return OutputFiles.codecClass(context.getConfiguration());
    }

    public static Path getWorkOutputPath(TaskInputOutputContext<?, ?, ?, ?> context)
            throws IOException, InterruptedException {
        return ((FileOutputCommitter) context.getOutputCommitter()).getWorkPath();
    }

    public static Path getPathForWorkFile(TaskInputOutputContext<?, ?, ?, ?> context, String name, String extension)
            throws IOException, InterruptedException {
        return new Path(getWorkOutputPath(context), getUniqueFile(context, name, extension));
    }

    public static String getUniqueFile(TaskAttemptContext context, String name, String extension) {
        TaskID task = context.getTaskAttemptID().getTaskID();
        return name + "-" + TaskID.getRepresentingCharacter(task.getTaskType()) + "-"
                + OutputFiles.fiveDigits(task.getId()) + extension;
    }

    protected static String getOutputName(JobContext context) {
        return context.getConfiguration().get(BASE_OUTPUT_NAME, PART);
    }

    protected static void setOutputName(JobContext context, String name) {
        context.getConfiguration().set(BASE_OUTPUT_NAME, name);
    }

    public Path getDefaultWorkFile(TaskAttemptContext context, String extension) throws IOException {
        return new Path(((FileOutputCommitter) getOutputCommitter(context)).getWorkPath(),
                getUniqueFile(context, getOutputName(context), extension));
    }

    @Override
    public abstract RecordWriter<K, V> getRecordWriter(TaskAttemptContext context)
            throws IOException, InterruptedException;

    @Override
    public void checkOutputSpecs(JobContext context) throws FileAlreadyExistsException, IOException {
        if (getOutputPath(context) == null)
            throw new InvalidJobConfException("Output directory not set.");
        OutputFiles.requireAbsent(getOutputPath(context));
    }

    @Override
    public OutputCommitter getOutputCommitter(TaskAttemptContext context) throws IOException {
        if (committer == null)
            committer = new FileOutputCommitter(getOutputPath(context), context);
        return committer;
    }
}
