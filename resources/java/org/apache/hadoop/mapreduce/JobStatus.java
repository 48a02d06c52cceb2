package org.apache.hadoop.mapreduce;

import shufflescope.runtime.Host;
import shufflescope.runtime.Unsupported;

/** A job runs to its end when it is submitted, so this is always of one that has ended. */
public class JobStatus {
    public enum State {
        RUNNING,
        SUCCEEDED,
        FAILED,
        PREP,
        KILLED;

        public int getValue() {
            return ordinal() + 1;
        }
    }

    private final Job job;
    private final State state;

    JobStatus(Job job, State state) {
        this.job = job;
        this.state = state;
    }

    public State getState() {
        return state;
    }

    public JobID getJobID() {
        return job.getJobID();
    }

    public String getJobName() {
        return job.getJobName();
    }

    public boolean isJobComplete() {
        return true;
    }

    public String getFailureInfo() {
        return "NA";
    }

    @Override
    @Unsupported
    public String toString() {
        Host.refuse("JobStatus.toString");
        return null;
    }
}
