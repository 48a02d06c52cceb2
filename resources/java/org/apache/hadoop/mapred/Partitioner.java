package org.apache.hadoop.mapred;

public interface Partitioner<K2, V2> extends JobConfigurable {
    int getPartition(K2 key, V2 value, int partitions);
}
