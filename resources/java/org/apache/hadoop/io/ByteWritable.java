package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

public class ByteWritable implements WritableComparable<ByteWritable> {
    static {
        WritableComparator.define(ByteWritable.class, new Comparator());
    }

    private byte value;

    public ByteWritable() {
    }

    public ByteWritable(byte value) {
        set(value);
    }

    public void set(byte value) {
        this.value = value;
    }

    public byte get() {
        return value;
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        value = in.readByte();
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeByte(value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ByteWritable && ((ByteWritable) other).value == value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public int compareTo(ByteWritable other) {
        return value < other.value ? -1 : value == other.value ? 0 : 1;
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }

    public static class Comparator extends WritableComparator {
        public Comparator() {
            super(ByteWritable.class);
        }

        @Override
        public int compare(byte[] a, int aAt, int aCount, byte[] b, int bAt, int bCount) {
            return Integer.compare(a[aAt], b[bAt]);
        }
    }
}
