package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import shufflescope.files.Bytes;

public class ShortWritable implements WritableComparable<ShortWritable> {
    static {
        WritableComparator.define(ShortWritable.class, new Comparator());
    }

    private short value;

    public ShortWritable() {
    }

    public ShortWritable(short value) {
        set(value);
    }

    public void set(short value) {
        this.value = value;
    }

    public short get() {
        return value;
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        value = in.readShort();
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeShort(value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ShortWritable && ((ShortWritable) other).value == value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public int compareTo(ShortWritable other) {
        return value < other.value ? -1 : value == other.value ? 0 : 1;
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }

    public static class Comparator extends WritableComparator {
        public Comparator() {
            super(ShortWritable.class);
        }

        @Override
        public int compare(byte[] a, int aAt, int aCount, byte[] b, int bAt, int bCount) {
            return Integer.compare((short) Bytes.get(a, aAt, 2), (short) Bytes.get(b, bAt, 2));
        }
    }
}
