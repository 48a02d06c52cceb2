package org.apache.hadoop.mapreduce.counters;

import java.util.Arrays;
import org.apache.hadoop.mapreduce.Counter;

public class GenericCounter implements Counter {
    private final String name;
    private String displayName;
    private long value;

    public GenericCounter(String name, String displayName) {
        this.name = name;
        this.displayName = displayName;
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public String getDisplayName() {
        return displayName;
    }

    @Override
    public void setDisplayName(String displayName) {
        this.displayName = displayName;
    }

    @Override
    public long getValue() {
        return value;
    }

    @Override
    public void setValue(long value) {
        this.value = value;
    }

    @Override
    public native void increment(long amount);

    @Override
    public boolean equals(Object other) {
        return other instanceof Counter && ((Counter) other).getName().equals(name)
                && ((Counter) other).getDisplayName().equals(displayName) && ((Counter) other).getValue() == value;
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(new Object[] {name, displayName, value});
    }
}
