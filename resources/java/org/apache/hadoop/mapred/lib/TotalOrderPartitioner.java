package org.apache.hadoop.mapred.lib;

import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Partitioner;

public class TotalOrderPartitioner<K, V> extends org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner<K, V>
        implements Partitioner<K, V> {
    @Override
    public void configure(JobConf job) {
        setConf(job);
    }
}
