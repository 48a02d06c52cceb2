package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;

public class InputSampler<K, V> extends org.apache.hadoop.mapreduce.lib.partition.InputSampler<K, V> {
    public interface Sampler<K, V> extends org.apache.hadoop.mapreduce.lib.partition.InputSampler.Sampler<K, V> {
    }

    public static class SplitSampler<K, V>
            extends org.apache.hadoop.mapreduce.lib.partition.InputSampler.SplitSampler<K, V> implements Sampler<K, V> {
        public SplitSampler(int count) {
            super(count);
        }

        public SplitSampler(int count, int mostSplits) {
            super(count, mostSplits);
        }
    }

    public static class IntervalSampler<K, V>
            extends org.apache.hadoop.mapreduce.lib.partition.InputSampler.IntervalSampler<K, V> implements Sampler<K, V> {
        public IntervalSampler(double frequency) {
            super(frequency);
        }

        public IntervalSampler(double frequency, int mostSplits) {
            super(frequency, mostSplits);
        }
    }

    public static class RandomSampler<K, V>
            extends org.apache.hadoop.mapreduce.lib.partition.InputSampler.RandomSampler<K, V> implements Sampler<K, V> {
        public RandomSampler(double chance, int count) {
            super(chance, count);
        }

        public RandomSampler(double chance, int count, int mostSplits) {
            super(chance, count, mostSplits);
        }
    }

    /** As on Hadoop, it reads with the input format of the new API, whichever one the job has for the old. */
    public static <K, V> void writePartitionFile(JobConf job, Sampler<K, V> sampler)
            throws IOException, ClassNotFoundException, InterruptedException {
        writePartitionFile(Job.getInstance(job), sampler);
    }
}
