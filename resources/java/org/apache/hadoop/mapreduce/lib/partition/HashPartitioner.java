package org.apache.hadoop.mapreduce.lib.partition;

import org.apache.hadoop.mapreduce.Partitioner;

public class HashPartitioner<K, V> extends Partitioner<K, V> {
    @Override
    public int getPartition(K key, V value, int partitions) {
        return (key.hashCode() & Integer.MAX_VALUE) % partitions;
    }
}
