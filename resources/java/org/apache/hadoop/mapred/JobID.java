package org.apache.hadoop.mapred;

public class JobID extends org.apache.hadoop.mapreduce.JobID {
    public JobID(String runner, int id) {
        super(runner, id);
    }
}
