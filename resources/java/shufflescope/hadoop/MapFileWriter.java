package shufflescope.hadoop;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.util.ReflectionUtils;

/** A MapFile is a folder of two SequenceFiles: the records in the order of their keys, and where every 128th starts. */
public final class MapFileWriter {
    private final Configuration conf;
    private final WritableComparator order;
    private final SequenceFile.Writer data;
    private final SequenceFile.Writer index;
    private final int interval;
    private final WritableComparable lastKey;
    private long count;
    private long indexedPlace = -1;
    private long indexedCount = Long.MIN_VALUE;

    public MapFileWriter(Configuration conf, Path folder, Class<?> keyClass, Class<?> valueClass) throws IOException {
        this.conf = conf;
        order = WritableComparator.get(keyClass.asSubclass(WritableComparable.class), conf);
        lastKey = order.newKey();
        interval = conf.getInt("io.map.index.interval", 128);
        data = OutputFiles.createSequence(conf, new Path(folder, "data"), keyClass, valueClass);
        index = SequenceFile.createWriter(folder.getFileSystem(conf), conf, new Path(folder, "index"), keyClass,
                LongWritable.class, SequenceFile.CompressionType.BLOCK);
    }

    public void append(WritableComparable key, Object value) throws IOException {
        if (count > 0 && order.compare(lastKey, key) > 0)
            throw new IOException("key out of order: " + key + " after " + lastKey);
        ReflectionUtils.copy(conf, key, lastKey);
        // The records of a compressed block all start at one place, which is listed once.
        long place = data.getLength();
        if (count >= indexedCount + interval && place > indexedPlace) {
            index.append(key, new LongWritable(place));
            indexedPlace = place;
            indexedCount = count;
        }
        data.append(key, value);
        count++;
    }

    public void close() throws IOException {
        data.close();
        index.close();
    }
}
