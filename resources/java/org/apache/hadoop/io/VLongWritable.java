package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

public class VLongWritable implements WritableComparable<VLongWritable> {

    private long value;

    public VLongWritable() {
    }

    public VLongWritable(long value) {
        set(value);
    }

    public void set(long value) {
        this.value = value;
    }

    public long get() {
        return value;
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        value = WritableUtils.readVLong(in);
    }

    @Override
    public void write(DataOutput out) throws IOException {
        WritableUtils.writeVLong(out, value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof VLongWritable && ((VLongWritable) other).value == value;
    }

    @Override
    public int hashCode() {
        return (int) value;
    }

    @Override
    public int compareTo(VLongWritable other) {
        return value < other.value ? -1 : value == other.value ? 0 : 1;
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }
}
