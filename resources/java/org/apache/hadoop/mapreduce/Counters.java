package org.apache.hadoop.mapreduce;

import org.apache.hadoop.mapreduce.counters.AbstractCounterGroup;
import org.apache.hadoop.mapreduce.counters.AbstractCounters;
import org.apache.hadoop.mapreduce.counters.GenericCounter;

public class Counters extends AbstractCounters<Counter, CounterGroup> {
    private static final class Group extends AbstractCounterGroup<Counter> implements CounterGroup {
        Group(String name, Counters owner) {
            super(name, owner);
        }

        @Override
        protected Counter newCounter(String name, String displayName) {
            return new GenericCounter(name, displayName);
        }
    }

    @Override
    protected CounterGroup newGroup(String name) {
        return new Group(name, this);
    }
}
