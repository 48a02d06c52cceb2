package org.apache.hadoop.mapreduce.lib.partition;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.util.ReflectionUtils;

/** Gives each reducer a range of keys. A key's partition is the number of split points that are not above it. */
public class TotalOrderPartitioner<K, V> extends Partitioner<K, V> implements Configurable {
    public static final String DEFAULT_PATH = "_partition.lst";
    public static final String PARTITIONER_PATH = "mapreduce.totalorderpartitioner.path";
    public static final String MAX_TRIE_DEPTH = "mapreduce.totalorderpartitioner.trie.maxdepth";
    public static final String NATURAL_ORDER = "mapreduce.totalorderpartitioner.naturalorder";
    private Configuration conf;
    private Object[] points;

    /** Null for keys such as Text, which go by their bytes whatever the job's comparator says. */
    private Comparator<Object> order;

    public static void setPartitionFile(Configuration conf, Path file) {
        conf.set(PARTITIONER_PATH, file.toString());
    }

    public static String getPartitionFile(Configuration conf) {
        return conf.get(PARTITIONER_PATH, DEFAULT_PATH);
    }

    @Override
    public Configuration getConf() {
        return conf;
    }

    @Override
    public void setConf(Configuration conf) {
        this.conf = conf;
        JobConf job = new JobConf(conf);
        try {
            points = readPoints(job.getMapOutputKeyClass());
            if (points.length != job.getNumReduceTasks() - 1)
                throw new IOException("Wrong number of partitions in keyset");
            order = job.getOutputKeyComparator();
            for (int i = 1; i < points.length; i++) {
                if (order.compare(points[i - 1], points[i]) >= 0)
                    throw new IOException("Split points are out of order");
            }
        } catch (IOException e) {
            throw new IllegalArgumentException("Can't read partitions file", e);
        }
        if (conf.getBoolean(NATURAL_ORDER, true) && BinaryComparable.class.isAssignableFrom(job.getMapOutputKeyClass()))
            order = null;
    }

    private Object[] readPoints(Class<?> keyClass) throws IOException {
        List<Object> keys = new ArrayList<>();
        try (SequenceFile.Reader reader =
                        new SequenceFile.Reader(conf, SequenceFile.Reader.file(new Path(getPartitionFile(conf))))) {
            for (Writable key;
                    reader.next(key = (Writable) ReflectionUtils.newInstance(keyClass, conf), NullWritable.get());)
                keys.add(key);
        }
        return keys.toArray();
    }

    @Override
    public int getPartition(K key, V value, int partitions) {
        return Math.abs(Arrays.binarySearch(points, key, order) + 1);
    }
}
