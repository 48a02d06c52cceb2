package shufflescope.hadoop;

import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * Reads each key, or each value, that a map writes back into a new object, and holds that against the original. What it
 * sees goes to the engine as notices, from which core/findings/project/round_trip.cpp draws its verdict. Each has the
 * part, the field, what was written and what was read.
 */
final class RoundTrip {
    private final String part;
    private final Class<?> type;
    private final JobConf conf;
    private final Leaves leaves;
    private final DataInputBuffer in = new DataInputBuffer();

    /** For each leaf, whether it has been told that it came back, and that it did not. */
    private final boolean[] wasKept;
    private final boolean[] wasLost;
    private Object blank;

    /** Filled again and again, as a reducer's is. Null unless the class has a collection, which may then grow. */
    private Writable reused;
    private boolean isOver;

    RoundTrip(String part, Class<?> type, JobConf conf) {
        this.part = part;
        this.type = type;
        this.conf = conf;
        leaves = Leaves.of(type);
        wasKept = new boolean[leaves.count()];
        wasLost = new boolean[leaves.count()];
        isOver = !Engine.isOwn(type.getName());
    }

    void check(Object written, byte[] bytes, int at, int count) {
        if (isOver || blank == null && !start())
            return;
        try {
            Writable read = (Writable) ReflectionUtils.newInstance(type, conf);
            in.reset(bytes, at, count);
            read.readFields(in);
            int unread = in.available();
            for (int leaf = 0; leaf < leaves.count() && !isOver; leaf++)
                compare(leaf, leaves.get(written, leaf), leaves.get(read, leaf));
            if (!isOver && unread > 0)
                end("bytes-unread", "", "" + count, "" + (count - unread), null);
            if (!isOver && reused != null) {
                in.reset(bytes, at, count);
                reused.readFields(in);
                compareReused(read);
            }
        } catch (IOException | RuntimeException e) {
            end("read-fails", "", Fields.line(written, null), "", e);
        }
    }

    /** False if no object can be made, which is another mistake. */
    private boolean start() {
        try {
            blank = ReflectionUtils.newInstance(type, conf);
            for (int leaf = 0; leaf < leaves.count(); leaf++) {
                if (leaves.isCollection(leaf))
                    reused = (Writable) ReflectionUtils.newInstance(type, conf);
            }
        } catch (RuntimeException e) {
            isOver = true;
        }
        return !isOver;
    }

    private void compare(int leaf, Object written, Object read) {
        boolean isSame = Objects.equals(written, read);
        if (isSame && wasKept[leaf])
            return;
        // A field that was never set may be stored as a stand-in, or be worked out by readFields.
        Object unset = leaves.get(blank, leaf);
        if (written == null || written.equals(unset))
            return;
        if (isSame) {
            wasKept[leaf] = true;
            tell("field-kept", leaves.name(leaf), "", "", null);
        } else if (!Objects.equals(read, unset))
            end("field-changed", leaves.name(leaf), "" + written, "" + read, null);
        else if (!wasLost[leaf]) {
            wasLost[leaf] = true;
            tell("field-lost", leaves.name(leaf), "" + written, "" + read, null);
        }
    }

    private void compareReused(Object read) {
        for (int leaf = 0; leaf < leaves.count() && !isOver; leaf++) {
            Object fresh = leaves.isCollection(leaf) ? leaves.get(read, leaf) : null;
            if (fresh != null && !fresh.equals(leaves.get(blank, leaf)) && !fresh.equals(leaves.get(reused, leaf)))
                end("field-grows", leaves.name(leaf), "" + fresh, "" + leaves.get(reused, leaf), null);
        }
    }

    private void end(String what, String field, String written, String read, Throwable cause) {
        isOver = true;
        tell(what, field, written, read, cause);
    }

    private void tell(String what, String field, String written, String read, Throwable cause) {
        Engine.notice(what, new String[] {part, field, written, read}, cause);
    }
}
