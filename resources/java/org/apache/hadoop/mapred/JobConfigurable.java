package org.apache.hadoop.mapred;

public interface JobConfigurable {
    void configure(JobConf job);
}
