package org.apache.hadoop.mapreduce.lib.jobcontrol;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * Runs jobs when those that they wait for have succeeded. There is one thread here, so run() returns once nothing is
 * left to do, and jobs that are added later run when the driver next asks whether all have finished.
 */
public class JobControl implements Runnable {
    public enum ThreadState { RUNNING, SUSPENDED, STOPPED, STOPPING, READY }

    private final String name;
    private final List<ControlledJob> open = new ArrayList<>();
    private final List<ControlledJob> succeeded = new ArrayList<>();
    private final List<ControlledJob> failed = new ArrayList<>();
    private ThreadState state = ThreadState.READY;
    private int added;

    public JobControl(String name) {
        this.name = name;
    }

    public String addJob(ControlledJob job) {
        job.setJobID(name + added++);
        job.setJobState(ControlledJob.State.WAITING);
        open.add(job);
        return job.getJobID();
    }

    public void addJobCollection(Collection<ControlledJob> jobs) {
        for (ControlledJob job : jobs)
            addJob(job);
    }

    private List<ControlledJob> openJobs(ControlledJob.State wanted) {
        List<ControlledJob> jobs = new ArrayList<>(open);
        jobs.removeIf(job -> job.getJobState() != wanted);
        return jobs;
    }

    public List<ControlledJob> getWaitingJobList() {
        return openJobs(ControlledJob.State.WAITING);
    }

    public List<ControlledJob> getReadyJobsList() {
        return openJobs(ControlledJob.State.READY);
    }

    public List<ControlledJob> getRunningJobList() {
        return openJobs(ControlledJob.State.RUNNING);
    }

    public List<ControlledJob> getSuccessfulJobList() {
        return new ArrayList<>(succeeded);
    }

    public List<ControlledJob> getFailedJobList() {
        return new ArrayList<>(failed);
    }

    public ThreadState getThreadState() {
        return state;
    }

    public void stop() {
        state = ThreadState.STOPPED;
    }

    public void suspend() {
        if (state == ThreadState.RUNNING)
            state = ThreadState.SUSPENDED;
    }

    public void resume() {
        if (state == ThreadState.SUSPENDED)
            state = ThreadState.RUNNING;
    }

    public boolean allFinished() {
        runWhatCanRun();
        return open.isEmpty();
    }

    @Override
    public void run() {
        state = ThreadState.RUNNING;
        runWhatCanRun();
    }

    private void runWhatCanRun() {
        for (boolean hasMoved = true; hasMoved && state == ThreadState.RUNNING;) {
            hasMoved = false;
            for (ControlledJob job : new ArrayList<>(open)) {
                ControlledJob.State before = job.getJobState();
                job.advance();
                hasMoved |= job.getJobState() != before;
                if (job.isCompleted()) {
                    open.remove(job);
                    (job.getJobState() == ControlledJob.State.SUCCESS ? succeeded : failed).add(job);
                }
            }
        }
    }
}
