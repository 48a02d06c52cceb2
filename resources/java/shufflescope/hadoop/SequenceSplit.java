package shufflescope.hadoop;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Writable;

/** The records of one split of a SequenceFile: from the first sync marker in it to the first one beyond it. */
public final class SequenceSplit {
    public final SequenceFile.Reader reader;
    private final long start;
    private final long end;
    private boolean hasMore;

    public SequenceSplit(Configuration conf, Path file, long start, long length) throws IOException {
        reader = new SequenceFile.Reader(conf, SequenceFile.Reader.file(file));
        if (start > reader.getPosition())
            reader.sync(start);
        this.start = reader.getPosition();
        end = start + length;
        hasMore = this.start < end;
    }

    public boolean next(Object key, Object value) throws IOException {
        long position = reader.getPosition();
        hasMore = hasMore && reader.next((Writable) key) && !(position >= end && reader.syncSeen());
        if (hasMore)
            reader.getCurrentValue((Writable) value);
        return hasMore;
    }

    public float progress() throws IOException {
        return end == start ? 0 : Math.min(1, (reader.getPosition() - start) / (float) (end - start));
    }
}
