package org.apache.hadoop.mapred.join;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.util.ReflectionUtils;

/** Several splits for one map, as an input format for a Cartesian product pairs them. */
public class CompositeInputSplit implements InputSplit {
    private InputSplit[] parts;
    private int added;
    private long length;

    public CompositeInputSplit() {
    }

    public CompositeInputSplit(int capacity) {
        parts = new InputSplit[capacity];
    }

    public void add(InputSplit part) throws IOException {
        if (parts == null)
            throw new IOException("Uninitialized InputSplit");
        if (added == parts.length)
            throw new IOException("Too many splits");
        parts[added++] = part;
        length += part.getLength();
    }

    public InputSplit get(int index) {
        return parts[index];
    }

    /** 0 once it has been sent to its task, as on Hadoop. */
    @Override
    public long getLength() throws IOException {
        return length;
    }

    public long getLength(int index) throws IOException {
        return parts[index].getLength();
    }

    @Override
    public String[] getLocations() throws IOException {
        return new String[0];
    }

    @Override
    public void write(DataOutput out) throws IOException {
        WritableUtils.writeVInt(out, parts.length);
        for (InputSplit part : parts)
            Text.writeString(out, part.getClass().getName());
        for (InputSplit part : parts)
            part.write(out);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        parts = new InputSplit[WritableUtils.readVInt(in)];
        try {
            for (int i = 0; i < parts.length; i++)
                parts[i] = (InputSplit) ReflectionUtils.newInstance(Class.forName(Text.readString(in)), null);
        } catch (ClassNotFoundException e) {
            throw new IOException("Failed split init", e);
        }
        for (InputSplit part : parts)
            part.readFields(in);
    }
}
