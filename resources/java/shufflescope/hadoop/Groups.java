package shufflescope.hadoop;

import java.io.IOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Counter;

/**
 * The sorted records as a reducer of the new API gets them. There is one key object and one value object, and both
 * are filled again for every record. It is its own iterator, which is why a group's values can be walked only once.
 */
final class Groups implements Iterable<Object>, Iterator<Object> {
    Object key;
    Object value;

    private final Wire wire;

    /** Null for a combiner. */
    private final Counter groups;
    private final Counter records;

    /** The two objects have been made, and will serve for every further record. */
    private boolean canRefill;
    private boolean canDecode;

    /** The group's first record has been read, but the iterator has not given it yet. */
    private boolean holdsFirst;

    /** How often this group has been asked for its iterator, and whether the first one has come to its end. */
    private int loops;
    private boolean hasFirstLoopEnded;

    Groups(Wire wire, Counter groups, Counter records) {
        this.wire = wire;
        this.groups = groups;
        this.records = records;
    }

    boolean nextKey() throws IOException {
        if (wire.givesFreshObjects)
            key = null;
        // Values that were left unread still pass through the two objects.
        dropFirst(true);
        while (Engine.takeRecord(true))
            load();
        if (!startGroup())
            return false;
        if (groups != null)
            groups.increment(1);
        return true;
    }

    /** The next record, in whichever group. */
    boolean nextRecord() throws IOException {
        dropFirst(false);
        if (!Engine.takeRecord(false))
            return startGroup();
        load();
        return true;
    }

    private boolean startGroup() throws IOException {
        holdsFirst = Engine.nextGroup();
        loops = 0;
        hasFirstLoopEnded = false;
        if (holdsFirst)
            load();
        return holdsFirst;
    }

    private void dropFirst(boolean isSkipped) {
        if (holdsFirst)
            Engine.takeRecord(isSkipped);
        holdsFirst = false;
    }

    private void load() throws IOException {
        if (canDecode && Engine.decodeRecord(this))
            return;
        if (canRefill)
            wire.refill((Writable) key, (Writable) value);
        else {
            wire.fetch();
            key = wire.fetchedKey(key);
            value = wire.fetchedValue(value);
            canRefill = !wire.altersValues();
            canDecode = canRefill && Engine.canDecode(key, value);
        }
        records.increment(1);
    }

    @Override
    public Iterator<Object> iterator() {
        if (++loops == 2 && hasFirstLoopEnded)
            Engine.notice("values-read-twice", null, null);
        return this;
    }

    @Override
    public boolean hasNext() {
        if (Engine.hasNextInGroup())
            return true;
        hasFirstLoopEnded = true;
        return false;
    }

    @Override
    public Object next() {
        if (!Engine.takeRecord(false))
            throw new NoSuchElementException("iterate past last value");
        if (holdsFirst) {
            holdsFirst = false;
            return value;
        }
        // load() starts with this too, but most records come this way, and it saves them a call.
        if (canDecode && Engine.decodeRecord(this))
            return value;
        try {
            load();
        } catch (IOException e) {
            throw new RuntimeException("next value iterator failed", e);
        }
        return value;
    }

    @Override
    public void remove() {
        throw new UnsupportedOperationException("remove not implemented");
    }
}
