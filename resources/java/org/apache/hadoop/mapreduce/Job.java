package org.apache.hadoop.mapreduce;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.filecache.DistributedCache;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import shufflescope.hadoop.Choices;
import shufflescope.hadoop.Submission;

/** A job's settings until it is submitted, and its result from then on. It works on a copy of the configuration. */
public class Job extends JobContextImpl implements JobContext, AutoCloseable {
    public enum JobState { DEFINE, RUNNING }

    /** Null until the job has been submitted. */
    private Submission submission;

    public Job() throws IOException {
        this(new Configuration());
    }

    public Job(Configuration conf) throws IOException {
        super(new JobConf(conf), null);
    }

    public Job(Configuration conf, String name) throws IOException {
        this(conf);
        setJobName(name);
    }

    public static Job getInstance() throws IOException {
        return new Job();
    }

    public static Job getInstance(Configuration conf) throws IOException {
        return new Job(conf);
    }

    public static Job getInstance(Configuration conf, String name) throws IOException {
        return new Job(conf, name);
    }

    private JobConf openSettings() {
        if (submission != null)
            throw new IllegalStateException("Job in state RUNNING instead of DEFINE");
        return conf;
    }

    private Submission result() {
        if (submission == null)
            throw new IllegalStateException("Job in state DEFINE instead of RUNNING");
        return submission;
    }

    public void setJobName(String name) {
        openSettings().setJobName(name);
    }

    public void setNumReduceTasks(int count) {
        openSettings().setNumReduceTasks(count);
    }

    public void setInputFormatClass(Class<? extends InputFormat> type) {
        Choices.set(openSettings(), INPUT_FORMAT_CLASS_ATTR, type, InputFormat.class);
    }

    public void setMapperClass(Class<? extends Mapper> type) {
        Choices.set(openSettings(), MAP_CLASS_ATTR, type, Mapper.class);
    }

    public void setMapOutputKeyClass(Class<?> type) {
        openSettings().setMapOutputKeyClass(type);
    }

    public void setMapOutputValueClass(Class<?> type) {
        openSettings().setMapOutputValueClass(type);
    }

    public void setPartitionerClass(Class<? extends Partitioner> type) {
        Choices.set(openSettings(), PARTITIONER_CLASS_ATTR, type, Partitioner.class);
    }

    public void setSortComparatorClass(Class<? extends RawComparator> type) {
        openSettings().setOutputKeyComparatorClass(type);
    }

    public void setCombinerClass(Class<? extends Reducer> type) {
        Choices.set(openSettings(), COMBINE_CLASS_ATTR, type, Reducer.class);
    }

    public void setCombinerKeyGroupingComparatorClass(Class<? extends RawComparator> type) {
        openSettings().setCombinerKeyGroupingComparator(type);
    }

    public void setGroupingComparatorClass(Class<? extends RawComparator> type) {
        openSettings().setOutputValueGroupingComparator(type);
    }

    public void setReducerClass(Class<? extends Reducer> type) {
        Choices.set(openSettings(), REDUCE_CLASS_ATTR, type, Reducer.class);
    }

    public void setOutputKeyClass(Class<?> type) {
        openSettings().setOutputKeyClass(type);
    }

    public void setOutputValueClass(Class<?> type) {
        openSettings().setOutputValueClass(type);
    }

    public void setOutputFormatClass(Class<? extends OutputFormat> type) {
        Choices.set(openSettings(), OUTPUT_FORMAT_CLASS_ATTR, type, OutputFormat.class);
    }

    public void setWorkingDirectory(Path folder) throws IOException {
        openSettings().setWorkingDirectory(folder);
    }

    public void addCacheFile(URI file) {
        addCacheFile(file, openSettings());
    }

    public static void addCacheFile(URI file, Configuration conf) {
        DistributedCache.addCacheFile(file, conf);
    }

    public void setCacheFiles(URI[] files) {
        setCacheFiles(files, openSettings());
    }

    public static void setCacheFiles(URI[] files, Configuration conf) {
        DistributedCache.setCacheFiles(files, conf);
    }

    public void addFileToClassPath(Path file) throws IOException {
        DistributedCache.addFileToClassPath(file, openSettings());
    }

    // These matter only on a cluster.
    public void addArchiveToClassPath(Path archive) throws IOException {
        openSettings();
    }

    public void createSymlink() {
        openSettings();
    }

    public void setJarByClass(Class<?> type) {
        openSettings();
    }

    public void setJar(String jar) {
        openSettings().setJar(jar);
    }

    public void setUser(String user) {
        openSettings().setUser(user);
    }

    public void setPriority(JobPriority priority) throws IOException, InterruptedException {
    }

    public void setSpeculativeExecution(boolean isOn) {
        openSettings().setSpeculativeExecution(isOn);
    }

    public void setMapSpeculativeExecution(boolean isOn) {
        openSettings().setMapSpeculativeExecution(isOn);
    }

    public void setReduceSpeculativeExecution(boolean isOn) {
        openSettings().setReduceSpeculativeExecution(isOn);
    }

    public void setMaxMapAttempts(int count) {
        openSettings().setMaxMapAttempts(count);
    }

    public void setMaxReduceAttempts(int count) {
        openSettings().setMaxReduceAttempts(count);
    }

    public void setProfileEnabled(boolean isOn) {
        openSettings();
    }

    /** There is one thread, so the job has ended when this returns. */
    public void submit() throws IOException, InterruptedException, ClassNotFoundException {
        Choices.preferNewApi(openSettings());
        submission = Submission.run(conf);
        setJobID(submission.id);
    }

    public boolean waitForCompletion(boolean isVerbose)
            throws IOException, InterruptedException, ClassNotFoundException {
        if (submission == null)
            submit();
        return isSuccessful();
    }

    public boolean monitorAndPrintJob() throws IOException, InterruptedException {
        return isSuccessful();
    }

    public boolean isComplete() throws IOException {
        result();
        return true;
    }

    public boolean isSuccessful() throws IOException {
        return result().hasSucceeded();
    }

    public JobStatus.State getJobState() throws IOException, InterruptedException {
        return isSuccessful() ? JobStatus.State.SUCCEEDED : JobStatus.State.FAILED;
    }

    public JobStatus getStatus() throws IOException, InterruptedException {
        return new JobStatus(this, getJobState());
    }

    public Counters getCounters() throws IOException {
        return result().addCountersTo(new Counters());
    }

    public float mapProgress() throws IOException {
        return isSuccessful() ? 1 : 0;
    }

    public float reduceProgress() throws IOException {
        return isSuccessful() && getNumReduceTasks() > 0 ? 1 : 0;
    }

    /** The local runner keeps no times. */
    public long getStartTime() {
        result();
        return 0;
    }

    public long getFinishTime() throws IOException, InterruptedException {
        return getStartTime();
    }

    public String getTrackingURL() {
        result();
        return "http://localhost:8080/";
    }

    public void killJob() throws IOException {
        result();
    }

    @Override
    public void close() throws IOException {
    }

    @Override
    public String toString() {
        return "Job: " + result().id + "\nJob state: " + (submission.hasSucceeded() ? "SUCCEEDED" : "FAILED");
    }
}
