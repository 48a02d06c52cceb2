package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import shufflescope.files.Bytes;

public class LongWritable implements WritableComparable<LongWritable> {
    static {
        WritableComparator.define(LongWritable.class, new Comparator());
    }

    private long value;

    public LongWritable() {
    }

    public LongWritable(long value) {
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
        value = in.readLong();
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeLong(value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof LongWritable && ((LongWritable) other).value == value;
    }

    @Override
    public int hashCode() {
        return (int) value;
    }

    @Override
    public int compareTo(LongWritable other) {
        return value < other.value ? -1 : value == other.value ? 0 : 1;
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }

    public static class Comparator extends WritableComparator {
        public Comparator() {
            super(LongWritable.class);
        }

        @Override
        public int compare(byte[] a, int aAt, int aCount, byte[] b, int bAt, int bCount) {
            return Long.compare(Bytes.get(a, aAt, 8), Bytes.get(b, bAt, 8));
        }
    }

    public static class DecreasingComparator extends Comparator {
        @Override
        public int compare(WritableComparable a, WritableComparable b) {
            return super.compare(b, a);
        }

        @Override
        public int compare(byte[] a, int aAt, int aCount, byte[] b, int bAt, int bCount) {
            return super.compare(b, bAt, bCount, a, aAt, aCount);
        }
    }
}
