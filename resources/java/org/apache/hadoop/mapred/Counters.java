package org.apache.hadoop.mapred;

import java.util.Collection;
import org.apache.hadoop.mapreduce.counters.AbstractCounterGroup;
import org.apache.hadoop.mapreduce.counters.AbstractCounters;
import org.apache.hadoop.mapreduce.counters.GenericCounter;

public class Counters extends AbstractCounters<Counters.Counter, Counters.Group> {
    public static class Counter extends GenericCounter {
        Counter(String name, String displayName) {
            super(name, displayName);
        }

        public long getCounter() {
            return getValue();
        }
    }

    public static class Group extends AbstractCounterGroup<Counter> {
        Group(String name, Counters owner) {
            super(name, owner);
        }

        @Override
        protected Counter newCounter(String name, String displayName) {
            return new Counter(name, displayName);
        }

        public long getCounter(String name) {
            Counter counter = findCounter(name, false);
            return counter == null ? 0 : counter.getValue();
        }

        public Counter getCounterForName(String name) {
            return findCounter(name);
        }
    }

    @Override
    protected Group newGroup(String name) {
        return new Group(name, this);
    }

    @Override
    public Collection<String> getGroupNames() {
        return (Collection<String>) super.getGroupNames();
    }

    public long getCounter(Enum<?> name) {
        return findCounter(name).getValue();
    }

    public void incrCounter(Enum<?> name, long amount) {
        findCounter(name).increment(amount);
    }

    public void incrCounter(String group, String name, long amount) {
        findCounter(group, name).increment(amount);
    }

    public int size() {
        return countCounters();
    }
}
