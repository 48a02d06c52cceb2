package org.apache.hadoop.mapred.jobcontrol;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;

public class JobControl extends org.apache.hadoop.mapreduce.lib.jobcontrol.JobControl {
    public JobControl(String name) {
        super(name);
    }

    static ArrayList<Job> asOldJobs(List<ControlledJob> jobs) {
        ArrayList<Job> old = new ArrayList<>();
        for (ControlledJob job : jobs)
            old.add((Job) job);
        return old;
    }

    public void addJobs(Collection<Job> jobs) {
        for (Job job : jobs)
            addJob(job);
    }

    public ArrayList<Job> getWaitingJobs() {
        return asOldJobs(getWaitingJobList());
    }

    public ArrayList<Job> getReadyJobs() {
        return asOldJobs(getReadyJobsList());
    }

    public ArrayList<Job> getRunningJobs() {
        return asOldJobs(getRunningJobList());
    }

    public ArrayList<Job> getSuccessfulJobs() {
        return asOldJobs(getSuccessfulJobList());
    }

    public ArrayList<Job> getFailedJobs() {
        return asOldJobs(getFailedJobList());
    }

    public int getState() {
        return getThreadState().ordinal();
    }
}
