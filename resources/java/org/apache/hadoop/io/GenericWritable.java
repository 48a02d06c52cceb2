package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;

/** One of the classes that a subclass lists, stored behind its place in that list. */
public abstract class GenericWritable implements Writable, Configurable {
    private int type = -1;
    private Writable instance;
    private Configuration conf;
    protected abstract Class<? extends Writable>[] getTypes();

    public void set(Writable value) {
        instance = value;
        int place = Arrays.asList(getTypes()).indexOf(value.getClass());
        if (place < 0)
            throw new RuntimeException("The type of instance is: " + value.getClass() + ", which is NOT registered.");
        type = place;
    }

    public Writable get() {
        return instance;
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        type = in.readByte() & 255;
        Class<? extends Writable> stored = getTypes()[type];
        try {
            instance = ReflectionUtils.newInstance(stored, conf);
        } catch (RuntimeException e) {
            throw new IOException("Cannot initialize the class: " + stored);
        }
        instance.readFields(in);
    }

    @Override
    public void write(DataOutput out) throws IOException {
        if (type < 0 || instance == null)
            throw new IOException(
                    "The GenericWritable has NOT been set correctly. type=" + type + ", instance=" + instance);
        out.writeByte(type);
        instance.write(out);
    }

    @Override
    public Configuration getConf() {
        return conf;
    }

    @Override
    public void setConf(Configuration conf) {
        this.conf = conf;
    }

    @Override
    public String toString() {
        return "GW[" + (instance == null ? "null" : "class=" + instance.getClass().getName() + ",value=" + instance)
                + "]";
    }
}
