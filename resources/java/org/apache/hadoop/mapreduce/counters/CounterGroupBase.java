package org.apache.hadoop.mapreduce.counters;

import org.apache.hadoop.mapreduce.Counter;

public interface CounterGroupBase<T extends Counter> extends Iterable<T> {
    String getName();
    String getDisplayName();
    void setDisplayName(String displayName);
    T findCounter(String name);
    T findCounter(String name, String displayName);
    T findCounter(String name, boolean creates);
    int size();
    void incrAllCounters(CounterGroupBase<T> other);
}
