package shufflescope.hadoop;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.filecache.DistributedCache;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;

/** All of a JobContext that follows from its configuration, which must be a JobConf. */
public interface JobView extends JobContext {
    @Override
    default String getJobName() {
        return ((JobConf) getConfiguration()).getJobName();
    }

    @Override
    default String getJar() {
        return ((JobConf) getConfiguration()).getJar();
    }

    @Override
    default String getUser() {
        return ((JobConf) getConfiguration()).getUser();
    }

    @Override
    default Path getWorkingDirectory() throws IOException {
        return ((JobConf) getConfiguration()).getWorkingDirectory();
    }

    @Override
    default int getNumReduceTasks() {
        return ((JobConf) getConfiguration()).getNumReduceTasks();
    }

    @Override
    default int getMaxMapAttempts() {
        return ((JobConf) getConfiguration()).getMaxMapAttempts();
    }

    @Override
    default int getMaxReduceAttempts() {
        return ((JobConf) getConfiguration()).getMaxReduceAttempts();
    }

    @Override
    default Class<? extends InputFormat<?, ?>> getInputFormatClass() throws ClassNotFoundException {
        return (Class) getConfiguration().getClass(INPUT_FORMAT_CLASS_ATTR, TextInputFormat.class);
    }

    @Override
    default Class<? extends Mapper<?, ?, ?, ?>> getMapperClass() throws ClassNotFoundException {
        return (Class) getConfiguration().getClass(MAP_CLASS_ATTR, Mapper.class);
    }

    @Override
    default Class<?> getMapOutputKeyClass() {
        return ((JobConf) getConfiguration()).getMapOutputKeyClass();
    }

    @Override
    default Class<?> getMapOutputValueClass() {
        return ((JobConf) getConfiguration()).getMapOutputValueClass();
    }

    @Override
    default Class<? extends Partitioner<?, ?>> getPartitionerClass() throws ClassNotFoundException {
        return (Class) getConfiguration().getClass(PARTITIONER_CLASS_ATTR, HashPartitioner.class);
    }

    @Override
    default RawComparator<?> getSortComparator() {
        return ((JobConf) getConfiguration()).getOutputKeyComparator();
    }

    @Override
    default Class<? extends Reducer<?, ?, ?, ?>> getCombinerClass() throws ClassNotFoundException {
        return (Class) getConfiguration().getClass(COMBINE_CLASS_ATTR, null);
    }

    @Override
    default RawComparator<?> getCombinerKeyGroupingComparator() {
        return ((JobConf) getConfiguration()).getCombinerKeyGroupingComparator();
    }

    @Override
    default RawComparator<?> getGroupingComparator() {
        return ((JobConf) getConfiguration()).getOutputValueGroupingComparator();
    }

    @Override
    default Class<? extends Reducer<?, ?, ?, ?>> getReducerClass() throws ClassNotFoundException {
        return (Class) getConfiguration().getClass(REDUCE_CLASS_ATTR, Reducer.class);
    }

    @Override
    default Class<?> getOutputKeyClass() {
        return ((JobConf) getConfiguration()).getOutputKeyClass();
    }

    @Override
    default Class<?> getOutputValueClass() {
        return ((JobConf) getConfiguration()).getOutputValueClass();
    }

    @Override
    default Class<? extends OutputFormat<?, ?>> getOutputFormatClass() throws ClassNotFoundException {
        return (Class) getConfiguration().getClass(OUTPUT_FORMAT_CLASS_ATTR, TextOutputFormat.class);
    }

    @Override
    default URI[] getCacheFiles() throws IOException {
        return DistributedCache.getCacheFiles(getConfiguration());
    }

    @Override
    default Path[] getLocalCacheFiles() throws IOException {
        return DistributedCache.getLocalCacheFiles(getConfiguration());
    }
}
