package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.util.ReflectionUtils;

public class ArrayWritable implements Writable {
    private final Class<? extends Writable> valueClass;
    private Writable[] values;

    public ArrayWritable(Class<? extends Writable> valueClass) {
        if (valueClass == null)
            throw new IllegalArgumentException("null valueClass");
        this.valueClass = valueClass;
    }

    public ArrayWritable(Class<? extends Writable> valueClass, Writable[] values) {
        this(valueClass);
        this.values = values;
    }

    public ArrayWritable(String[] texts) {
        this(Text.class, new Writable[texts.length]);
        for (int i = 0; i < texts.length; i++)
            values[i] = new UTF8(texts[i]);
    }

    public Class<? extends Writable> getValueClass() {
        return valueClass;
    }

    public String[] toStrings() {
        String[] texts = new String[values.length];
        for (int i = 0; i < texts.length; i++)
            texts[i] = values[i].toString();
        return texts;
    }

    public Object toArray() {
        return Arrays.copyOf(values, values.length);
    }

    public void set(Writable[] values) {
        this.values = values;
    }

    public Writable[] get() {
        return values;
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        values = new Writable[in.readInt()];
        for (int i = 0; i < values.length; i++) {
            values[i] = ReflectionUtils.newInstance(valueClass, null);
            values[i].readFields(in);
        }
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeInt(values.length);
        for (Writable value : values)
            value.write(out);
    }

    @Override
    public String toString() {
        return "ArrayWritable [valueClass=" + valueClass + ", values=" + Arrays.toString(values) + "]";
    }
}
