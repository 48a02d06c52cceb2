package org.apache.hadoop.mapred.lib;

import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Partitioner;

public class HashPartitioner<K2, V2> implements Partitioner<K2, V2> {
    @Override
    public void configure(JobConf job) {
    }

    @Override
    public int getPartition(K2 key, V2 value, int partitions) {
        return (key.hashCode() & Integer.MAX_VALUE) % partitions;
    }
}
