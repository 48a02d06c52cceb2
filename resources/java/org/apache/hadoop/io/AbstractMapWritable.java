package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * A map stores a byte for the class of each key and value. Hadoop's own classes have fixed ones; it lists the rest
 * first.
 */
public abstract class AbstractMapWritable implements Writable, Configurable {
    /** From -127 on. A null is a class that cannot be run here. */
    private static final List<Class<?>> FIXED = Arrays.<Class<?>>asList(ArrayWritable.class, BooleanWritable.class,
            BytesWritable.class, FloatWritable.class, IntWritable.class, LongWritable.class, MapWritable.class, null,
            NullWritable.class, null, SortedMapWritable.class, Text.class, TwoDArrayWritable.class, VIntWritable.class,
            VLongWritable.class);

    private final Map<Byte, Class<?>> listed = new HashMap<>();
    private byte listedCount;
    private Configuration conf;

    protected AbstractMapWritable() {
    }

    protected void addToMap(Class<?> type) {
        if (getId(type) != -1)
            return;
        if (listedCount == Byte.MAX_VALUE)
            throw new IndexOutOfBoundsException("adding an additional class would exceed the maximum number allowed");
        list(type, ++listedCount);
    }

    /** An object that is read into again keeps its list, so a record with other classes fails, as on Hadoop. */
    private void list(Class<?> type, byte id) {
        byte known = getId(type);
        if (known != -1 && known != id)
            throw new IllegalArgumentException(
                    "Class " + type.getName() + " already registered but maps to " + known + " and not " + id);
        Class<?> holder = getClass(id);
        if (holder != null && holder != type)
            throw new IllegalArgumentException(
                    "Id " + id + " exists but maps to " + holder.getName() + " and not " + type.getName());
        listed.put(id, type);
    }

    protected Class<?> getClass(byte id) {
        return id >= -127 && id + 127 < FIXED.size() ? FIXED.get(id + 127) : listed.get(id);
    }

    protected byte getId(Class<?> type) {
        int place = FIXED.indexOf(type);
        if (place >= 0)
            return (byte) (place - 127);
        for (Map.Entry<Byte, Class<?>> entry : listed.entrySet()) {
            if (entry.getValue() == type)
                return entry.getKey();
        }
        return -1;
    }

    protected void copy(Writable other) {
        if (other == null)
            throw new IllegalArgumentException("source map cannot be null");
        try {
            ReflectionUtils.cloneWritableInto(this, other);
        } catch (IOException e) {
            throw new IllegalArgumentException("map cannot be copied: " + e.getMessage());
        }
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
    public void write(DataOutput out) throws IOException {
        out.writeByte(listedCount);
        for (int id = 1; id <= listedCount; id++) {
            out.writeByte(id);
            out.writeUTF(getClass((byte) id).getName());
        }
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        listedCount = in.readByte();
        for (int i = 0; i < listedCount; i++) {
            byte id = in.readByte();
            try {
                list(Class.forName(in.readUTF()), id);
            } catch (ClassNotFoundException e) {
                throw new IOException(e);
            }
        }
    }

    final void writeEntries(DataOutput out, Map<? extends Writable, Writable> entries) throws IOException {
        out.writeInt(entries.size());
        for (Map.Entry<? extends Writable, Writable> entry : entries.entrySet()) {
            out.writeByte(getId(entry.getKey().getClass()));
            entry.getKey().write(out);
            out.writeByte(getId(entry.getValue().getClass()));
            entry.getValue().write(out);
        }
    }

    final <K extends Writable> void readEntries(DataInput in, Map<K, Writable> entries) throws IOException {
        for (int left = in.readInt(); left > 0; left--)
            entries.put((K) readOne(in), readOne(in));
    }

    private Writable readOne(DataInput in) throws IOException {
        Writable one = (Writable) ReflectionUtils.newInstance(getClass(in.readByte()), getConf());
        one.readFields(in);
        return one;
    }
}
