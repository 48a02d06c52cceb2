package org.apache.hadoop.mapreduce;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.WritableComparable;

public abstract class ID implements WritableComparable<ID> {
    protected int id;

    public ID(int id) {
        this.id = id;
    }

    protected ID() {
    }

    public int getId() {
        return id;
    }

    /** The name without its first word: "_local1_0001_m_000002". */
    String tail() {
        return "_" + id;
    }

    static String padded(int number, int digits) {
        String text = String.valueOf(number);
        while (text.length() < digits)
            text = "0" + text;
        return text;
    }

    @Override
    public String toString() {
        return String.valueOf(id);
    }

    @Override
    public int hashCode() {
        return id;
    }

    @Override
    public boolean equals(Object other) {
        return other != null && other.getClass() == getClass() && ((ID) other).tail().equals(tail());
    }

    @Override
    public int compareTo(ID other) {
        return id - other.id;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeInt(id);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        id = in.readInt();
    }
}
