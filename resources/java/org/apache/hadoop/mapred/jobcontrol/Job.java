package org.apache.hadoop.mapred.jobcontrol;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;

/** The old API's ControlledJob. Its states are numbers, in the order of the new API's enum. */
public class Job extends ControlledJob {
    public static final int SUCCESS = 0;
    public static final int WAITING = 1;
    public static final int RUNNING = 2;
    public static final int READY = 3;
    public static final int FAILED = 4;
    public static final int DEPENDENT_FAILED = 5;

    public Job(JobConf conf, ArrayList<?> awaited) throws IOException {
        super(org.apache.hadoop.mapreduce.Job.getInstance(conf), (List<ControlledJob>) awaited);
    }

    public Job(JobConf conf) throws IOException {
        super(conf);
    }

    public JobConf getJobConf() {
        return new JobConf(getJob().getConfiguration());
    }

    public int getState() {
        return getJobState().ordinal();
    }

    public boolean addDependingJob(Job other) {
        return super.addDependingJob(other);
    }

    public ArrayList<Job> getDependingJobs() {
        return JobControl.asOldJobs(getDependentJobs());
    }
}
