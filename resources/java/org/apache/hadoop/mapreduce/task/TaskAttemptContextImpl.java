package org.apache.hadoop.mapreduce.task;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.StatusReporter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;

public class TaskAttemptContextImpl extends JobContextImpl implements TaskAttemptContext {
    private final TaskAttemptID attempt;

    /** Without one, what is counted is lost. */
    private final StatusReporter reporter;
    private String status = "";

    public TaskAttemptContextImpl(Configuration conf, TaskAttemptID attempt) {
        this(conf, attempt, null);
    }

    public TaskAttemptContextImpl(Configuration conf, TaskAttemptID attempt, StatusReporter reporter) {
        super(conf, attempt.getJobID());
        this.attempt = attempt;
        this.reporter = reporter;
    }

    @Override
    public TaskAttemptID getTaskAttemptID() {
        return attempt;
    }

    @Override
    public void setStatus(String status) {
        this.status = status;
    }

    @Override
    public String getStatus() {
        return status;
    }

    @Override
    public float getProgress() {
        return reporter == null ? 0 : reporter.getProgress();
    }

    @Override
    public void progress() {
    }

    @Override
    public Counter getCounter(Enum<?> name) {
        return reporter == null ? new Counters().findCounter(name) : reporter.getCounter(name);
    }

    @Override
    public Counter getCounter(String group, String name) {
        return reporter == null ? new Counters().findCounter(group, name) : reporter.getCounter(group, name);
    }
}
