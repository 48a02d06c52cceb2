package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

public class DoubleWritable implements WritableComparable<DoubleWritable> {
    static {
        WritableComparator.define(DoubleWritable.class, new Comparator());
    }

    private double value;

    public DoubleWritable() {
    }

    public DoubleWritable(double value) {
        set(value);
    }

    public void set(double value) {
        this.value = value;
    }

    public double get() {
        return value;
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        value = in.readDouble();
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeDouble(value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof DoubleWritable && ((DoubleWritable) other).value == value;
    }

    @Override
    public int hashCode() {
        return (int) Double.doubleToLongBits(value);
    }

    @Override
    public int compareTo(DoubleWritable other) {
        return Double.compare(value, other.value);
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }

    public static class Comparator extends WritableComparator {
        public Comparator() {
            super(DoubleWritable.class);
        }

        @Override
        public int compare(byte[] a, int aAt, int aCount, byte[] b, int bAt, int bCount) {
            return Double.compare(readDouble(a, aAt), readDouble(b, bAt));
        }
    }
}
