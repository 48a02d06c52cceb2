package shufflescope.hadoop;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** A job's comparators, partitioner and Writables outside any task. See core/project/job_probe.h. */
public final class Probe {
    private final JobConf conf;
    private final Wire wire;
    private final Leaves keyLeaves;
    private final Leaves valueLeaves;
    private RawComparator sort;
    private RawComparator group;
    private Object partitioner;

    private Probe(JobConf conf) {
        this.conf = conf;
        wire = new Wire(conf);
        keyLeaves = Leaves.of(wire.keyClass);
        valueLeaves = Leaves.of(wire.valueClass);
    }

    public static Probe open(String[] settings) {
        return new Probe(Task.fromPairs(settings));
    }

    public RawComparator comparator(boolean groups) {
        if (!groups)
            return sort = conf.getOutputKeyComparator();
        RawComparator order = conf.getOutputValueGroupingComparator();
        return group = conf.getUseNewReducer() || !Engine.isOwn(order.getClass().getName()) ? order : byObjects(order);
    }

    /** The old API groups by the method that takes objects. */
    private RawComparator<Object> byObjects(RawComparator<Object> order) {
        return new RawComparator<Object>() {
            @Override
            public int compare(byte[] a, int aAt, int aCount, byte[] b, int bAt, int bCount) {
                try {
                    return compare(wire.read(wire.keyClass, null, a, aAt, aCount),
                            wire.read(wire.keyClass, null, b, bAt, bCount));
                } catch (IOException e) {
                    throw new RuntimeException(e);
                }
            }

            @Override
            public int compare(Object a, Object b) {
                return order.compare(a, b);
            }
        };
    }

    public int partition(byte[] keyBytes, byte[] valueBytes, int reducers) throws Exception {
        Object key = read(keyBytes, true);
        Object value = read(valueBytes, false);
        boolean isNew = conf.getUseNewMapper();
        if (partitioner == null) {
            Class<?> type = isNew ? new JobContextImpl(conf, null).getPartitionerClass() : conf.getPartitionerClass();
            partitioner = ReflectionUtils.newInstance(type, conf);
        }
        if (isNew)
            return ((Partitioner<Object, Object>) partitioner).getPartition(key, value, reducers);
        return ((org.apache.hadoop.mapred.Partitioner<Object, Object>) partitioner).getPartition(key, value, reducers);
    }

    /** For each leaf the letter of its type, and then its name. */
    public String[] leaves(boolean isKey) {
        Leaves leaves = isKey ? keyLeaves : valueLeaves;
        String[] listed = new String[leaves.count()];
        for (int i = 0; i < listed.length; i++)
            listed[i] = leaves.type(i) + leaves.name(i);
        return listed;
    }

    public String[] texts(byte[] bytes, boolean isKey) throws IOException {
        Leaves leaves = isKey ? keyLeaves : valueLeaves;
        Object object = read(bytes, isKey);
        String[] texts = new String[leaves.count()];
        for (int i = 0; i < texts.length; i++) {
            Object leaf = leaves.get(object, i);
            texts[i] = leaf == null ? "" : leaf.toString();
        }
        return texts;
    }

    public byte[] with(byte[] bytes, boolean isKey, int leaf, String text) throws IOException {
        Object object = read(bytes, isKey);
        (isKey ? keyLeaves : valueLeaves).set(object, leaf, text);
        wire.write(object, org.apache.hadoop.io.NullWritable.get());
        return Arrays.copyOf(wire.written.bytes, wire.keyLength);
    }

    private Object read(byte[] bytes, boolean isKey) throws IOException {
        return wire.read(isKey ? wire.keyClass : wire.valueClass, null, bytes, 0, bytes.length);
    }
}
