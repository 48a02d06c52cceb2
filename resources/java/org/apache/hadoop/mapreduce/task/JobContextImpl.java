package org.apache.hadoop.mapreduce.task;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobID;
import shufflescope.hadoop.JobView;

public class JobContextImpl implements JobContext, JobView {
    protected final JobConf conf;
    private JobID id;

    public JobContextImpl(Configuration conf, JobID id) {
        this.conf = conf instanceof JobConf ? (JobConf) conf : new JobConf(conf);
        this.id = id;
    }

    @Override
    public Configuration getConfiguration() {
        return conf;
    }

    @Override
    public JobID getJobID() {
        return id;
    }

    public void setJobID(JobID id) {
        this.id = id;
    }
}
