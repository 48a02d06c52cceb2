package org.apache.hadoop.mapred;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import shufflescope.hadoop.Cut;
import shufflescope.hadoop.InputFiles;

public abstract class FileInputFormat<K, V> implements InputFormat<K, V> {
    public static final Logger LOG = LoggerFactory.getLogger(FileInputFormat.class);
    public static final String NUM_INPUT_FILES = "mapreduce.input.fileinputformat.numinputfiles";
    public static final String INPUT_DIR_RECURSIVE = InputFiles.RECURSIVE;
    private long leastSplitSize = 1;

    public static void setInputPaths(JobConf job, String paths) {
        setInputPaths(job, InputFiles.parse(paths));
    }

    public static void setInputPaths(JobConf job, Path... paths) {
        job.unset(InputFiles.PATHS);
        for (Path path : paths)
            addInputPath(job, path);
    }

    public static void addInputPaths(JobConf job, String paths) {
        for (Path path : InputFiles.parse(paths))
            addInputPath(job, path);
    }

    public static void addInputPath(JobConf job, Path path) {
        InputFiles.add(job, new Path(job.getWorkingDirectory(), path));
    }

    public static Path[] getInputPaths(JobConf job) {
        return InputFiles.paths(job);
    }

    public static void setInputPathFilter(JobConf job, Class<? extends PathFilter> type) {
        job.setClass(InputFiles.FILTER, type, PathFilter.class);
    }

    public static PathFilter getInputPathFilter(JobConf job) {
        return InputFiles.ownFilter(job);
    }

    protected void setMinSplitSize(long bytes) {
        leastSplitSize = bytes;
    }

    protected boolean isSplitable(FileSystem files, Path file) {
        return true;
    }

    protected long computeSplitSize(long goal, long least, long blockSize) {
        return Math.max(least, Math.min(goal, blockSize));
    }

    protected FileSplit makeSplit(Path file, long start, long length, String[] hosts) {
        return new FileSplit(file, start, length, hosts);
    }

    protected FileSplit makeSplit(Path file, long start, long length, String[] hosts, String[] hostsWithCopyInMemory) {
        return new FileSplit(file, start, length, hosts);
    }

    @Override
    public abstract RecordReader<K, V> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
            throws IOException;

    protected FileStatus[] listStatus(JobConf job) throws IOException {
        List<IOException> problems = new ArrayList<>();
        List<FileStatus> files = InputFiles.list(job, problems);
        if (!problems.isEmpty())
            throw new InvalidInputException(problems);
        return files.toArray(new FileStatus[0]);
    }

    /** Unlike the new API, it aims at a number of splits. */
    @Override
    public InputSplit[] getSplits(JobConf job, int wanted) throws IOException {
        List<FileStatus> files = new ArrayList<>();
        long total = 0;
        for (FileStatus file : listStatus(job)) {
            if (InputFiles.isIgnored(file, job))
                continue;
            if (file.isDirectory())
                throw new IOException("Not a file: " + file.getPath());
            files.add(file);
            total += file.getLen();
        }
        job.setLong(NUM_INPUT_FILES, files.size());
        long least = Math.max(
                leastSplitSize, job.getLong(org.apache.hadoop.mapreduce.lib.input.FileInputFormat.SPLIT_MINSIZE, 1));
        List<FileSplit> splits = new ArrayList<>();
        for (FileStatus file : files) {
            Path path = file.getPath();
            if (file.getLen() == 0) {
                Cut.noteSize(file, 0, 0, 0);
                splits.add(makeSplit(path, 0, 0, new String[0]));
                continue;
            }
            long size = isSplitable(path.getFileSystem(job), path)
                    ? computeSplitSize(total / Math.max(wanted, 1), least, file.getBlockSize())
                    : file.getLen();
            for (long start = 0, length; start < file.getLen(); start += length) {
                length = InputFiles.nextSplitLength(file.getLen() - start, size);
                Cut.noteSize(file, start, length, size);
                splits.add(makeSplit(path, start, length, new String[] {"localhost"}, new String[0]));
            }
        }
        return splits.toArray(new FileSplit[0]);
    }
}
