package org.apache.hadoop.mapreduce.lib.partition;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** Chooses split points for TotalOrderPartitioner. It samples the input's keys, not those that the mapper writes. */
public class InputSampler<K, V> {
    public interface Sampler<K, V> {
        K[] getSample(InputFormat<K, V> format, Job job) throws IOException, InterruptedException;
    }

    /** The keys of one split, each as a new object. */
    private static final class Keys<K> implements Closeable {
        private final RecordReader<K, ?> reader;
        private final Configuration conf;

        Keys(InputFormat<K, ?> format, InputSplit split, Job job) throws IOException, InterruptedException {
            conf = job.getConfiguration();
            TaskAttemptContext context = new TaskAttemptContextImpl(conf, new TaskAttemptID());
            reader = format.createRecordReader(split, context);
            reader.initialize(split, context);
        }

        boolean advance() throws IOException, InterruptedException {
            return reader.nextKeyValue();
        }

        K copy() throws IOException, InterruptedException {
            return ReflectionUtils.copy(conf, reader.getCurrentKey(), null);
        }

        @Override
        public void close() throws IOException {
            reader.close();
        }
    }

    /** Takes the first keys of each split. */
    public static class SplitSampler<K, V> implements Sampler<K, V> {
        protected final int numSamples;
        protected final int maxSplitsSampled;

        public SplitSampler(int count) {
            this(count, Integer.MAX_VALUE);
        }

        public SplitSampler(int count, int mostSplits) {
            numSamples = count;
            maxSplitsSampled = mostSplits;
        }

        @Override
        public K[] getSample(InputFormat<K, V> format, Job job) throws IOException, InterruptedException {
            List<InputSplit> splits = format.getSplits(job);
            int used = Math.min(maxSplitsSampled, splits.size());
            int share = numSamples / used;
            List<K> sample = new ArrayList<>();
            for (int i = 1; i <= used; i++) {
                try (Keys<K> keys = new Keys<>(format, splits.get(i - 1), job)) {
                    while (keys.advance()) {
                        sample.add(keys.copy());
                        if (sample.size() >= i * share)
                            break;
                    }
                }
            }
            return (K[]) sample.toArray();
        }
    }

    /** Takes a key whenever the share that has been taken is below the frequency. */
    public static class IntervalSampler<K, V> implements Sampler<K, V> {
        protected final double freq;
        protected final int maxSplitsSampled;

        public IntervalSampler(double frequency) {
            this(frequency, Integer.MAX_VALUE);
        }

        public IntervalSampler(double frequency, int mostSplits) {
            freq = frequency;
            maxSplitsSampled = mostSplits;
        }

        @Override
        public K[] getSample(InputFormat<K, V> format, Job job) throws IOException, InterruptedException {
            List<InputSplit> splits = format.getSplits(job);
            List<K> sample = new ArrayList<>();
            double seen = 0;
            for (InputSplit split : splits.subList(0, Math.min(maxSplitsSampled, splits.size()))) {
                try (Keys<K> keys = new Keys<>(format, split, job)) {
                    while (keys.advance()) {
                        if (sample.size() / ++seen < freq)
                            sample.add(keys.copy());
                    }
                }
            }
            return (K[]) sample.toArray();
        }
    }

    /** Takes each key by chance. Once the sample is full, a new key replaces an old one, and the chance shrinks. */
    public static class RandomSampler<K, V> implements Sampler<K, V> {
        protected double freq;
        protected final int numSamples;
        protected final int maxSplitsSampled;

        public RandomSampler(double chance, int count) {
            this(chance, count, Integer.MAX_VALUE);
        }

        public RandomSampler(double chance, int count, int mostSplits) {
            freq = chance;
            numSamples = count;
            maxSplitsSampled = mostSplits;
        }

        @Override
        public K[] getSample(InputFormat<K, V> format, Job job) throws IOException, InterruptedException {
            Random random = new Random();
            List<InputSplit> splits = format.getSplits(job);
            Collections.shuffle(splits, random);
            List<K> sample = new ArrayList<>();
            for (int i = 0; i < splits.size() && (i < maxSplitsSampled || sample.size() < numSamples); i++) {
                try (Keys<K> keys = new Keys<>(format, splits.get(i), job)) {
                    while (keys.advance()) {
                        if (random.nextDouble() > freq)
                            continue;
                        if (sample.size() < numSamples)
                            sample.add(keys.copy());
                        else {
                            sample.set(random.nextInt(numSamples), keys.copy());
                            freq -= freq / numSamples;
                        }
                    }
                }
            }
            return (K[]) sample.toArray();
        }
    }

    public static <K, V> void writePartitionFile(Job job, Sampler<K, V> sampler)
            throws IOException, ClassNotFoundException, InterruptedException {
        Configuration conf = job.getConfiguration();
        Object[] sample = sampler.getSample(
                (InputFormat<K, V>) ReflectionUtils.newInstance(job.getInputFormatClass(), conf), job);
        Comparator<Object> order = (Comparator<Object>) job.getSortComparator();
        Arrays.sort(sample, order);
        Path file = new Path(TotalOrderPartitioner.getPartitionFile(conf));
        try (SequenceFile.Writer out = SequenceFile.createWriter(
                     file.getFileSystem(conf), conf, file, job.getMapOutputKeyClass(), NullWritable.class)) {
            float stride = sample.length / (float) job.getNumReduceTasks();
            for (int point = 1, previous = -1; point < job.getNumReduceTasks(); point++) {
                int place = Math.round(stride * point);
                while (place <= previous && order.compare(sample[previous], sample[place]) == 0)
                    place++;
                out.append(sample[place], NullWritable.get());
                previous = place;
            }
        }
    }
}
