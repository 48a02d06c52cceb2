package shufflescope.hadoop;

import java.io.DataOutputStream;
import java.io.IOException;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.ReflectionUtils;
import shufflescope.files.ByteSink;

/** Turns the map's records into bytes and back, by their own write() and readFields(). */
final class Wire {
    final Class<?> keyClass;
    final Class<?> valueClass;

    /** Unlike on Hadoop, a reducer is to get new objects. */
    final boolean givesFreshObjects;

    /** Null but in a check: see Checks. */
    private final String filledText;

    // The record that was written last: its key, and then its value.
    final ByteSink written = new ByteSink(256);
    final DataOutputStream out = new DataOutputStream(written);
    int keyLength;

    private final JobConf conf;
    private final DataInputBuffer in = new DataInputBuffer();
    private byte[] fetched = new byte[256];
    private final int[] sizes = new int[2];

    Wire(JobConf conf) {
        this.conf = conf;
        givesFreshObjects = conf.getBoolean(Checks.FRESH_OBJECTS, false);
        filledText = conf.get(Checks.FILLED_TEXT);
        keyClass = conf.getMapOutputKeyClass();
        valueClass = conf.getMapOutputValueClass();
        requireWritable(keyClass, "this.keySerializer");
        requireWritable(valueClass, "this.valSerializer");
    }

    /**
     * Hadoop finds no serializer for such a class, and does not check for that. These are the words that users meet.
     */
    static void requireWritable(Class<?> type, String variable) {
        if (!Writable.class.isAssignableFrom(type))
            throw new NullPointerException(
                    "Cannot invoke \"org.apache.hadoop.io.serializer.Serializer.open(java.io.OutputStream)\" because \""
                    + variable + "\" is null");
    }

    void write(Object key, Object value) throws IOException {
        written.end = 0;
        ((Writable) key).write(out);
        keyLength = written.end;
        ((Writable) value).write(out);
    }

    /** The quick way to fetch the engine's current record into two objects that are there, outside a check. */
    void refill(Writable key, Writable value) throws IOException {
        DataInputBuffer in = this.in;
        byte[] bytes = fetched = Engine.copyRecord(fetched, sizes);
        int keySize = sizes[0];
        in.reset(bytes, 0, keySize);
        key.readFields(in);
        in.reset(bytes, keySize, sizes[1]);
        value.readFields(in);
    }

    /** Whether a check has asked for other values than Hadoop would give. */
    boolean altersValues() {
        return givesFreshObjects || filledText != null;
    }

    /** Takes the engine's current record, for fetchedKey and fetchedValue. */
    void fetch() {
        fetched = Engine.copyRecord(fetched, sizes);
    }

    Object fetchedKey(Object into) throws IOException {
        return read(keyClass, into, fetched, 0, sizes[0]);
    }

    Object fetchedValue(Object into) throws IOException {
        Object value = read(valueClass, givesFreshObjects ? null : into, fetched, sizes[0], sizes[1]);
        if (filledText != null)
            Leaves.of(valueClass).set(value, conf.getInt(Checks.FILLED_LEAF, 0), filledText);
        return value;
    }

    /** Fills `into` again, or a new object if that is null. */
    Object read(Class<?> type, Object into, byte[] bytes, int at, int count) throws IOException {
        if (into == null)
            into = ReflectionUtils.newInstance(type, conf);
        in.reset(bytes, at, count);
        ((Writable) into).readFields(in);
        return into;
    }
}
