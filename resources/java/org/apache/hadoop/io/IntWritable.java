package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import shufflescope.files.Bytes;

public class IntWritable implements WritableComparable<IntWritable> {
    static {
        WritableComparator.define(IntWritable.class, new Comparator());
    }

    private int value;

    public IntWritable() {
    }

    public IntWritable(int value) {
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
        value = in.readInt();
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeInt(value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof IntWritable && ((IntWritable) other).value == value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public int compareTo(IntWritable other) {
        return value < other.value ? -1 : value == other.value ? 0 : 1;
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }

    public static class Comparator extends WritableComparator {
        public Comparator() {
            super(IntWritable.class);
        }

        @Override
        public int compare(byte[] a, int aAt, int aCount, byte[] b, int bAt, int bCount) {
            return Integer.compare((int) Bytes.get(a, aAt, 4), (int) Bytes.get(b, bAt, 4));
        }
    }
}
