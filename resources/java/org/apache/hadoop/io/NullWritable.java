package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

public class NullWritable implements WritableComparable<NullWritable> {
    private static final NullWritable ONLY = new NullWritable();

    static {
        WritableComparator.define(NullWritable.class, new Comparator());
    }

    private NullWritable() {
    }

    public static NullWritable get() {
        return ONLY;
    }

    @Override
    public void readFields(DataInput in) throws IOException {
    }

    @Override
    public void write(DataOutput out) throws IOException {
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof NullWritable;
    }

    @Override
    public int hashCode() {
        return 0;
    }

    @Override
    public int compareTo(NullWritable other) {
        return 0;
    }

    @Override
    public String toString() {
        return "(null)";
    }

    public static class Comparator extends WritableComparator {
        public Comparator() {
            super(NullWritable.class);
        }

        @Override
        public int compare(byte[] a, int aAt, int aCount, byte[] b, int bAt, int bCount) {
            return 0;
        }
    }
}
