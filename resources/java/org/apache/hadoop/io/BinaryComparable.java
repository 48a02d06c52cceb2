package org.apache.hadoop.io;

import shufflescope.files.Bytes;

public abstract class BinaryComparable implements Comparable<BinaryComparable> {
    public abstract int getLength();
    public abstract byte[] getBytes();

    @Override
    public int compareTo(BinaryComparable other) {
        return Bytes.compare(getBytes(), 0, getLength(), other.getBytes(), 0, other.getLength());
    }

    public int compareTo(byte[] other, int at, int count) {
        return Bytes.compare(getBytes(), 0, getLength(), other, at, count);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BinaryComparable && getLength() == ((BinaryComparable) other).getLength()
                && compareTo((BinaryComparable) other) == 0;
    }

    @Override
    public int hashCode() {
        return Bytes.hash(getBytes(), 0, getLength());
    }
}
