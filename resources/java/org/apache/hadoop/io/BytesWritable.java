package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.util.StringUtils;
import shufflescope.files.Bytes;

/** getBytes() shows the whole array, so it grows exactly as Hadoop's does. */
public class BytesWritable extends BinaryComparable implements WritableComparable<BinaryComparable> {
    static {
        WritableComparator.define(BytesWritable.class, new Comparator());
    }

    private byte[] bytes;
    private int size;

    public BytesWritable() {
        this(new byte[0]);
    }

    public BytesWritable(byte[] bytes) {
        this(bytes, bytes.length);
    }

    public BytesWritable(byte[] bytes, int size) {
        this.bytes = bytes;
        this.size = size;
    }

    public byte[] copyBytes() {
        return Arrays.copyOf(bytes, size);
    }

    @Override
    public byte[] getBytes() {
        return bytes;
    }

    public byte[] get() {
        return getBytes();
    }

    @Override
    public int getLength() {
        return size;
    }

    public int getSize() {
        return getLength();
    }

    public void setSize(int size) {
        if (size > getCapacity())
            setCapacity((int) Math.min(3L * size / 2, Integer.MAX_VALUE - 8));
        this.size = size;
    }

    public int getCapacity() {
        return bytes.length;
    }

    public void setCapacity(int capacity) {
        if (capacity == getCapacity())
            return;
        size = Math.min(size, capacity);
        bytes = Arrays.copyOf(bytes, capacity);
    }

    public void set(BytesWritable other) {
        set(other.bytes, 0, other.size);
    }

    public void set(byte[] from, int at, int count) {
        setSize(count);
        System.arraycopy(from, at, bytes, 0, size);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        size = 0;
        setSize(in.readInt());
        in.readFully(bytes, 0, size);
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeInt(size);
        out.write(bytes, 0, size);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BytesWritable && super.equals(other);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < size; i++)
            text.append(i == 0 ? "" : " ").append(StringUtils.byteToHexString(bytes[i]));
        return text.toString();
    }

    public static class Comparator extends WritableComparator {
        public Comparator() {
            super(BytesWritable.class);
        }

        @Override
        public int compare(byte[] a, int aAt, int aCount, byte[] b, int bAt, int bCount) {
            return Bytes.compare(a, aAt + 4, aCount - 4, b, bAt + 4, bCount - 4);
        }
    }
}
