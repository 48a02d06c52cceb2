package org.apache.hadoop.mapreduce.lib.output;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflescope.files.Disk;

/** A task writes into a folder of its own, whose files move to the output folder only when the task has succeeded. */
public class FileOutputCommitter extends OutputCommitter {
    public static final String PENDING_DIR_NAME = "_temporary";
    public static final String SUCCEEDED_FILE_NAME = "_SUCCESS";
    public static final String SUCCESSFUL_JOB_OUTPUT_DIR_MARKER = "mapreduce.fileoutputcommitter.marksuccessfuljobs";
    public static final String FILEOUTPUTCOMMITTER_ALGORITHM_VERSION =
            "mapreduce.fileoutputcommitter.algorithm.version";

    /** Null if the job has none, and then nothing is done. */
    private final Path output;
    private Path work;

    public FileOutputCommitter(Path output, TaskAttemptContext context) throws IOException {
        this(output, (JobContext) context);
        if (output != null)
            work = getTaskAttemptPath(context);
    }

    public FileOutputCommitter(Path output, JobContext context) throws IOException {
        this.output = output == null ? null : output.getFileSystem(context.getConfiguration()).makeQualified(output);
    }

    public Path getOutputPath() {
        return output;
    }

    public Path getWorkPath() throws IOException {
        return work;
    }

    public Path getJobAttemptPath(JobContext context) {
        return new Path(output, "_temporary/0");
    }

    public Path getTaskAttemptPath(TaskAttemptContext context) {
        return new Path(output, "_temporary/0/_temporary/" + context.getTaskAttemptID());
    }

    @Override
    public void setupJob(JobContext context) throws IOException {
        if (output != null && !Disk.makeFolders(getJobAttemptPath(context).toString()))
            throw new IOException("Mkdirs failed to create " + getJobAttemptPath(context));
    }

    @Override
    public void cleanupJob(JobContext context) throws IOException {
        if (output != null)
            Disk.remove(output + "/" + PENDING_DIR_NAME);
    }

    @Override
    public void commitJob(JobContext context) throws IOException {
        cleanupJob(context);
        if (output != null && context.getConfiguration().getBoolean(SUCCESSFUL_JOB_OUTPUT_DIR_MARKER, true))
            Disk.create(output + "/" + SUCCEEDED_FILE_NAME);
    }

    @Override
    public void setupTask(TaskAttemptContext context) throws IOException {
    }

    @Override
    public boolean needsTaskCommit(TaskAttemptContext context) throws IOException {
        return output != null && Disk.kind(getTaskAttemptPath(context).toString()) != Disk.NONE;
    }

    @Override
    public void commitTask(TaskAttemptContext context) throws IOException {
        if (output != null)
            moveContent(getTaskAttemptPath(context).toString(), output.toString());
    }

    @Override
    public void abortTask(TaskAttemptContext context) throws IOException {
        if (output != null)
            Disk.remove(getTaskAttemptPath(context).toString());
    }

    /** Folders are merged, and a file takes the place of an earlier task's. */
    private static void moveContent(String from, String to) {
        for (String name : Disk.list(from)) {
            String source = from + "/" + name;
            String target = to + "/" + name;
            if (Disk.kind(source) == Disk.FOLDER && Disk.kind(target) == Disk.FOLDER)
                moveContent(source, target);
            else {
                Disk.remove(target);
                Disk.move(source, target);
            }
        }
    }

    @Override
    public String toString() {
        return "FileOutputCommitter{outputPath=" + output + ", workPath=" + work + "}";
    }
}
