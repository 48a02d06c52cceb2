package shufflescope.hadoop;

import java.io.IOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * The sorted records as a reducer of the old API gets them. Unlike the new API, it keeps the group's first key, and
 * compares that object with each later key. So it is also the comparator by which the engine cuts the groups.
 */
final class OldGroups implements Iterator<Object>, RawComparator<Object> {
    private final Task task;
    private final RawComparator<Object> order;
    private final Wire wire;
    private Counter records;
    private Object key;
    private Object keyAhead;
    private Object value;
    private boolean hasKey;
    private boolean isReducing;

    /** False in a check, which cuts the groups by a comparator of its own. */
    private boolean cutsGroups;

    OldGroups(Task task, RawComparator<Object> order) {
        this.task = task;
        this.order = order;
        wire = new Wire(task.conf);
    }

    /** `groups` is null for a combiner. */
    void reduce(Class<? extends Reducer> type, Counter groups, Counter records, Sink sink) throws IOException {
        this.records = records;
        key = null;
        keyAhead = null;
        value = null;
        Reducer reducer = ReflectionUtils.newInstance(type, task.conf);
        Reporter reporter = new OldReporter(task, null);
        isReducing = true;
        try {
            while (nextKey()) {
                if (groups != null)
                    groups.increment(1);
                reducer.reduce(key, this, sink, reporter);
            }
        } finally {
            isReducing = false;
            reducer.close();
        }
    }

    private boolean nextKey() throws IOException {
        while (Engine.hasNextInGroup())
            Engine.takeRecord(true);
        // The two key objects take turns, and the one ahead holds this group's key already, unless it is the first.
        Object previous = key;
        key = keyAhead;
        keyAhead = wire.givesFreshObjects ? null : previous;
        hasKey = key != null && cutsGroups;
        if (!Engine.nextGroup())
            return false;
        if (!hasKey) {
            wire.fetch();
            key = wire.fetchedKey(key);
        }
        return true;
    }

    @Override
    public int compare(byte[] a, int aAt, int aCount, byte[] b, int bAt, int bCount) {
        try {
            // Marking reads all the groups before the reducer starts, so there is no current key yet.
            if (!isReducing)
                return compare(wire.read(wire.keyClass, null, a, aAt, aCount),
                               wire.read(wire.keyClass, null, b, bAt, bCount));
            if (!hasKey)
                key = wire.read(wire.keyClass, null, a, aAt, aCount);
            hasKey = true;
            cutsGroups = true;
            keyAhead = wire.read(wire.keyClass, keyAhead, b, bAt, bCount);
        } catch (IOException e) {
            throw new RuntimeException(e);
        }
        return compare(key, keyAhead);
    }

    @Override
    public int compare(Object a, Object b) {
        return order.compare(a, b);
    }

    @Override
    public boolean hasNext() {
        return Engine.hasNextInGroup();
    }

    @Override
    public Object next() {
        records.increment(1);
        if (!Engine.takeRecord(false))
            throw new NoSuchElementException("iterate past last value");
        wire.fetch();
        try {
            return value = wire.fetchedValue(value);
        } catch (IOException e) {
            throw new RuntimeException(e);
        }
    }

    @Override
    public void remove() {
        throw new RuntimeException("not implemented");
    }
}
