package org.apache.hadoop.io;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;
import shufflescope.files.Bytes;

/**
 * Compares keys as they are stored. Unless a subclass reads the bytes itself, both keys are read back into two objects
 * that are kept for this, and that exist only if the constructor was told to create them.
 */
public class WritableComparator implements RawComparator, Configurable {
    private static final Map<Class<?>, WritableComparator> DEFINED = new HashMap<>();

    private final Class<? extends WritableComparable> keyClass;
    private Configuration conf;
    private final WritableComparable first;
    private final WritableComparable second;
    private final DataInputBuffer buffer;

    protected WritableComparator() {
        this(null);
    }

    protected WritableComparator(Class<? extends WritableComparable> keyClass) {
        this(keyClass, null, false);
    }

    protected WritableComparator(Class<? extends WritableComparable> keyClass, boolean createsKeys) {
        this(keyClass, null, createsKeys);
    }

    protected WritableComparator(
            Class<? extends WritableComparable> keyClass, Configuration conf, boolean createsKeys) {
        this.keyClass = keyClass;
        this.conf = conf == null ? new Configuration() : conf;
        first = createsKeys ? newKey() : null;
        second = createsKeys ? newKey() : null;
        buffer = createsKeys ? new DataInputBuffer() : null;
    }

    public static WritableComparator get(Class<? extends WritableComparable> keyClass) {
        return get(keyClass, null);
    }

    public static WritableComparator get(Class<? extends WritableComparable> keyClass, Configuration conf) {
        try {
            // A key defines its comparator in its static initialiser, which may not have run yet.
            Class.forName(keyClass.getName());
        } catch (ClassNotFoundException e) {
            throw new IllegalArgumentException("Can't initialize class " + keyClass, e);
        }
        WritableComparator comparator = DEFINED.get(keyClass);
        if (comparator == null)
            comparator = new WritableComparator(keyClass, conf, true);
        ReflectionUtils.setConf(comparator, conf);
        return comparator;
    }

    public static void define(Class keyClass, WritableComparator comparator) {
        DEFINED.put(keyClass, comparator);
    }

    @Override
    public void setConf(Configuration conf) {
        this.conf = conf;
    }

    @Override
    public Configuration getConf() {
        return conf;
    }

    public Class<? extends WritableComparable> getKeyClass() {
        return keyClass;
    }

    public WritableComparable newKey() {
        return ReflectionUtils.newInstance(keyClass, conf);
    }

    @Override
    public int compare(byte[] a, int aAt, int aCount, byte[] b, int bAt, int bCount) {
        try {
            buffer.reset(a, aAt, aCount);
            first.readFields(buffer);
            buffer.reset(b, bAt, bCount);
            second.readFields(buffer);
        } catch (IOException e) {
            throw new RuntimeException(e);
        }
        return compare(first, second);
    }

    public int compare(WritableComparable a, WritableComparable b) {
        return a.compareTo(b);
    }

    @Override
    public int compare(Object a, Object b) {
        return compare((WritableComparable) a, (WritableComparable) b);
    }

    public static int compareBytes(byte[] a, int aAt, int aCount, byte[] b, int bAt, int bCount) {
        return Bytes.compare(a, aAt, aCount, b, bAt, bCount);
    }

    public static int hashBytes(byte[] bytes, int at, int count) {
        return Bytes.hash(bytes, at, count);
    }

    public static int hashBytes(byte[] bytes, int count) {
        return Bytes.hash(bytes, 0, count);
    }

    public static int readUnsignedShort(byte[] bytes, int at) {
        return (int) Bytes.get(bytes, at, 2);
    }

    public static int readInt(byte[] bytes, int at) {
        return (int) Bytes.get(bytes, at, 4);
    }

    public static float readFloat(byte[] bytes, int at) {
        return Float.intBitsToFloat((int) Bytes.get(bytes, at, 4));
    }

    public static long readLong(byte[] bytes, int at) {
        return Bytes.get(bytes, at, 8);
    }

    public static double readDouble(byte[] bytes, int at) {
        return Double.longBitsToDouble(Bytes.get(bytes, at, 8));
    }

    public static long readVLong(byte[] bytes, int at) throws IOException {
        byte lead = bytes[at];
        if (lead >= -112)
            return lead;
        int size = WritableUtils.decodeVIntSize(lead);
        if (at + size > bytes.length)
            throw new IOException("Not enough number of bytes for a zero-compressed integer");
        long magnitude = Bytes.get(bytes, at + 1, size - 1);
        return lead < -120 ? ~magnitude : magnitude;
    }

    public static int readVInt(byte[] bytes, int at) throws IOException {
        return (int) readVLong(bytes, at);
    }
}
