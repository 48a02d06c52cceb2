package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

public class TwoDArrayWritable implements Writable {
    private final Class valueClass;
    private Writable[][] values;

    public TwoDArrayWritable(Class valueClass) {
        this.valueClass = valueClass;
    }

    public TwoDArrayWritable(Class valueClass, Writable[][] values) {
        this(valueClass);
        this.values = values;
    }

    public void set(Writable[][] values) {
        this.values = values;
    }

    public Writable[][] get() {
        return values;
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        values = new Writable[in.readInt()][];
        for (int i = 0; i < values.length; i++)
            values[i] = new Writable[in.readInt()];
        for (Writable[] row : values) {
            for (int i = 0; i < row.length; i++) {
                try {
                    row[i] = (Writable) valueClass.newInstance();
                } catch (InstantiationException | IllegalAccessException e) {
                    throw new RuntimeException(e.toString());
                }
                row[i].readFields(in);
            }
        }
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeInt(values.length);
        for (Writable[] row : values)
            out.writeInt(row.length);
        for (Writable[] row : values) {
            for (Writable value : row)
                value.write(out);
        }
    }
}
