package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import shufflescope.hadoop.Cut;
import shufflescope.hadoop.InputFiles;

/** Cuts the job's input files into splits. A subclass says how a split is read. */
public abstract class FileInputFormat<K, V> extends InputFormat<K, V> {
    public static final String INPUT_DIR = InputFiles.PATHS;
    public static final String SPLIT_MAXSIZE = "mapreduce.input.fileinputformat.split.maxsize";
    public static final String SPLIT_MINSIZE = "mapreduce.input.fileinputformat.split.minsize";
    public static final String PATHFILTER_CLASS = InputFiles.FILTER;
    public static final String NUM_INPUT_FILES = "mapreduce.input.fileinputformat.numinputfiles";
    public static final String INPUT_DIR_RECURSIVE = InputFiles.RECURSIVE;
    public static final String INPUT_DIR_NONRECURSIVE_IGNORE_SUBDIRS = InputFiles.IGNORES_FOLDERS;

    public static void setInputPaths(Job job, String paths) throws IOException {
        setInputPaths(job, InputFiles.parse(paths));
    }

    public static void setInputPaths(Job job, Path... paths) throws IOException {
        job.getConfiguration().unset(INPUT_DIR);
        addInputPath(job, paths[0]);
        for (int i = 1; i < paths.length; i++)
            addInputPath(job, paths[i]);
    }

    public static void addInputPaths(Job job, String paths) throws IOException {
        for (Path path : InputFiles.parse(paths))
            addInputPath(job, path);
    }

    public static void addInputPath(Job job, Path path) throws IOException {
        InputFiles.add(job.getConfiguration(), path.getFileSystem(job.getConfiguration()).makeQualified(path));
    }

    public static Path[] getInputPaths(JobContext context) {
        return InputFiles.paths(context.getConfiguration());
    }

    public static void setInputDirRecursive(Job job, boolean isRecursive) {
        job.getConfiguration().setBoolean(INPUT_DIR_RECURSIVE, isRecursive);
    }

    public static boolean getInputDirRecursive(JobContext context) {
        return context.getConfiguration().getBoolean(INPUT_DIR_RECURSIVE, false);
    }

    public static void setInputPathFilter(Job job, Class<? extends PathFilter> type) {
        job.getConfiguration().setClass(PATHFILTER_CLASS, type, PathFilter.class);
    }

    public static PathFilter getInputPathFilter(JobContext context) {
        return InputFiles.ownFilter(context.getConfiguration());
    }

    public static void setMinInputSplitSize(Job job, long bytes) {
        job.getConfiguration().setLong(SPLIT_MINSIZE, bytes);
    }

    public static long getMinSplitSize(JobContext context) {
        return context.getConfiguration().getLong(SPLIT_MINSIZE, 0);
    }

    public static void setMaxInputSplitSize(Job job, long bytes) {
        job.getConfiguration().setLong(SPLIT_MAXSIZE, bytes);
    }

    public static long getMaxSplitSize(JobContext context) {
        return context.getConfiguration().getLong(SPLIT_MAXSIZE, Long.MAX_VALUE);
    }

    protected long getFormatMinSplitSize() {
        return 1;
    }

    protected boolean isSplitable(JobContext context, Path file) {
        return true;
    }

    protected long computeSplitSize(long blockSize, long least, long most) {
        return Math.max(least, Math.min(most, blockSize));
    }

    protected FileSplit makeSplit(Path file, long start, long length, String[] hosts) {
        return new FileSplit(file, start, length, hosts);
    }

    protected FileSplit makeSplit(Path file, long start, long length, String[] hosts, String[] hostsWithCopyInMemory) {
        return new FileSplit(file, start, length, hosts);
    }

    protected List<FileStatus> listStatus(JobContext context) throws IOException {
        List<IOException> problems = new ArrayList<>();
        List<FileStatus> files = InputFiles.list(context.getConfiguration(), problems);
        if (!problems.isEmpty())
            throw new InvalidInputException(problems);
        return files;
    }

    @Override
    public List<InputSplit> getSplits(JobContext context) throws IOException {
        long least = Math.max(getFormatMinSplitSize(), getMinSplitSize(context));
        List<FileStatus> files = listStatus(context);
        List<InputSplit> splits = new ArrayList<>();
        for (FileStatus file : files) {
            if (InputFiles.isIgnored(file, context.getConfiguration()))
                continue;
            if (file.getLen() == 0) {
                Cut.noteSize(file, 0, 0, 0);
                splits.add(makeSplit(file.getPath(), 0, 0, new String[0]));
                continue;
            }
            long size = isSplitable(context, file.getPath())
                    ? computeSplitSize(file.getBlockSize(), least, getMaxSplitSize(context))
                    : file.getLen();
            for (long start = 0, length; start < file.getLen(); start += length) {
                length = InputFiles.nextSplitLength(file.getLen() - start, size);
                Cut.noteSize(file, start, length, size);
                splits.add(makeSplit(file.getPath(), start, length, new String[] {"localhost"}, new String[0]));
            }
        }
        context.getConfiguration().setLong(NUM_INPUT_FILES, files.size());
        return splits;
    }
}
