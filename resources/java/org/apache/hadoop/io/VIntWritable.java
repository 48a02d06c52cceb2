package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

public class VIntWritable implements WritableComparable<VIntWritable> {

    private int value;

    public VIntWritable() {
    }

    public VIntWritable(int value) {
        set(value);
    }

    public void set(int value) {
        this.value = value;
    }

    public int get() {
        return value;
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        value = WritableUtils.readVInt(in);
    }

    @Override
    public void write(DataOutput out) throws IOException {
        WritableUtils.writeVInt(out, value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof VIntWritable && ((VIntWritable) other).value == value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public int compareTo(VIntWritable other) {
        return value < other.value ? -1 : value == other.value ? 0 : 1;
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }
}
