package shufflescope.hadoop;

import java.io.IOException;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.apache.hadoop.util.ReflectionUtils;

/** Partitions and serialises what a mapper writes, and hands it to the engine's buffer. It also runs the combiner. */
final class Collector extends Sink {
    /** What was written last, by the mapper or the combiner. */
    Object key;
    Object value;

    private final Task task;
    private final Wire wire;
    private final int partitions;
    private final boolean hasPartitions;
    private final boolean isExamined;
    private final Counter records;

    /** Both are null if there is one partition, or if the key's hash decides. */
    private Partitioner<Object, Object> partitioner;
    private org.apache.hadoop.mapred.Partitioner<Object, Object> oldPartitioner;
    private Throwable placingFailure;

    /** The last key's, if its hash decides; else 0. */
    private int hash;

    /** Null unless the job is being checked. */
    private RoundTrip keyTrip;
    private RoundTrip valueTrip;

    Collector(Task task) throws IOException, ClassNotFoundException {
        this.task = task;
        JobConf conf = task.conf;
        float spillPercent = conf.getFloat(MRJobConfig.MAP_SORT_SPILL_PERCENT, 0.8f);
        int megabytes = conf.getInt(MRJobConfig.IO_SORT_MB, 100);
        if (spillPercent <= 0 || spillPercent > 1)
            throw new IOException("Invalid \"" + MRJobConfig.MAP_SORT_SPILL_PERCENT + "\": " + spillPercent);
        if (megabytes <= 0 || megabytes >= 2048)
            throw new IOException("Invalid \"" + MRJobConfig.IO_SORT_MB + "\": " + megabytes);
        task.comparator(Task.SORT);
        wire = new Wire(conf);
        if (conf.getBoolean(Checks.ROUND_TRIP, false)) {
            keyTrip = new RoundTrip("key", wire.keyClass, conf);
            valueTrip = new RoundTrip("value", wire.valueClass, conf);
        }
        records = task.getCounter(TaskCounter.MAP_OUTPUT_RECORDS);
        partitions = conf.getNumReduceTasks();
        hasPartitions = partitions > 1;
        isExamined = task.isWatched || keyTrip != null;
        if (partitions == 1)
            return;
        Class<?> type = conf.getUseNewMapper() ? task.context.getPartitionerClass() : conf.getPartitionerClass();
        Object chosen = ReflectionUtils.newInstance(type, conf);
        if (!conf.getUseNewMapper()) {
            if (chosen.getClass() != org.apache.hadoop.mapred.lib.HashPartitioner.class)
                oldPartitioner = (org.apache.hadoop.mapred.Partitioner<Object, Object>) chosen;
        } else if (chosen.getClass() != HashPartitioner.class)
            partitioner = (Partitioner<Object, Object>) chosen;
    }

    @Override
    public void write(Object key, Object value) throws IOException {
        this.key = key;
        this.value = value;
        if (isExamined) {
            writeExamined(key, value);
            return;
        }
        int partition = hasPartitions ? partitionOf(key, value) : 0;
        Wire wire = this.wire;
        // This is only a quick test of whether check would throw.
        if (!Engine.emptyWireIfItTakes(wire, key, value) || (partition != 0 && (partition < 0 || partition >= partitions)))
            check(key, value, partition);
        ((Writable) key).write(wire.out);
        wire.keyLength = wire.written.end;
        ((Writable) value).write(wire.out);
        Engine.emitRecord(wire, records, partition, hash);
    }

    /** The same for a task that is watched or checked. */
    private void writeExamined(Object key, Object value) throws IOException {
        if (task.isWatched)
            Engine.beginRecord();
        int partition = hasPartitions ? partitionOf(key, value) : 0;
        check(key, value, partition);
        if (keyTrip == null)
            wire.write(key, value);
        else
            writeAndReadBack();
        Engine.emitRecord(wire, records, partition, hash);
    }

    /** Throws if Hadoop would not take the record. */
    private void check(Object key, Object value, int partition) throws IOException {
        if (key.getClass() != wire.keyClass)
            throw mismatch("key", wire.keyClass, key);
        if (value.getClass() != wire.valueClass)
            throw mismatch("value", wire.valueClass, value);
        if (partition != 0 && (partition < 0 || partition >= partitions)) {
            IOException illegal = new IOException("Illegal partition for " + key + " (" + partition + ")");
            placingFailure = illegal;
            throw illegal;
        }
    }

    private int partitionOf(Object key, Object value) {
        try {
            if (partitioner != null)
                return partitioner.getPartition(key, value, partitions);
            if (oldPartitioner != null)
                return oldPartitioner.getPartition(key, value, partitions);
            return ((hash = key.hashCode()) & Integer.MAX_VALUE) % partitions;
        } catch (RuntimeException e) {
            placingFailure = e;
            throw e;
        }
    }

    private void writeAndReadBack() throws IOException {
        try {
            wire.write(key, value);
        } catch (NullPointerException e) {
            Engine.notice("write-fails", new String[] {"", "", Fields.line(key, value)}, e);
            throw e;
        }
        keyTrip.check(key, wire.written.bytes, 0, wire.keyLength);
        valueTrip.check(value, wire.written.bytes, wire.keyLength, wire.written.end - wire.keyLength);
    }

    private static IOException mismatch(String part, Class<?> expected, Object received) {
        return new IOException("Type mismatch in " + part + " from map: expected " + expected.getName() + ", received "
                + received.getClass().getName());
    }

    /** If the task ends because a record got no partition, the picture gets that record. */
    void showUnplaced(Throwable failure) {
        if (!task.isWatched || failure != placingFailure || !wire.keyClass.isInstance(key)
                || !wire.valueClass.isInstance(value))
            return;
        try {
            wire.write(key, value);
        } catch (IOException | RuntimeException e) {
            return;
        }
        Engine.showRecord(wire.written.bytes, wire.keyLength, wire.written.end);
    }

    /** One run, with a new combiner. It may come in the middle of write(), so it has a Wire of its own. */
    void combine() throws Exception {
        Object mapsKey = key;
        Object mapsValue = value;
        Wire own = new Wire(task.conf);
        Counter read = task.getCounter(TaskCounter.COMBINE_INPUT_RECORDS);
        Sink sink = new Sink() {
            @Override
            public void write(Object key, Object value) throws IOException {
                if (key.getClass() != own.keyClass)
                    throw new IOException("wrong key class: " + key.getClass() + " is not " + own.keyClass);
                if (value.getClass() != own.valueClass)
                    throw new IOException("wrong value class: " + value.getClass() + " is not " + own.valueClass);
                Collector.this.key = key;
                Collector.this.value = value;
                own.write(key, value);
                Engine.emitCombined(own.written.bytes, own.keyLength, own.written.end);
            }
        };
        if (task.conf.get(Choices.OLD_COMBINER) != null)
            ((OldGroups) task.comparator(Task.COMBINE)).reduce(task.conf.getCombinerClass(), null, read, sink);
        else {
            Reducer combiner = ReflectionUtils.newInstance(task.context.getCombinerClass(), task.conf);
            combiner.run(ReducerContext.of(task, task.conf, new Groups(own, null, read), sink));
        }
        key = mapsKey;
        value = mapsValue;
    }
}
