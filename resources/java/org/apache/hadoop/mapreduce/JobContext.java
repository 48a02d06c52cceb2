package org.apache.hadoop.mapreduce;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.RawComparator;

public interface JobContext extends MRJobConfig {
    Configuration getConfiguration();
    JobID getJobID();
    String getJobName();
    String getJar();
    String getUser();
    Path getWorkingDirectory() throws IOException;
    int getNumReduceTasks();
    int getMaxMapAttempts();
    int getMaxReduceAttempts();
    Class<? extends InputFormat<?, ?>> getInputFormatClass() throws ClassNotFoundException;
    Class<? extends Mapper<?, ?, ?, ?>> getMapperClass() throws ClassNotFoundException;
    Class<?> getMapOutputKeyClass();
    Class<?> getMapOutputValueClass();
    Class<? extends Partitioner<?, ?>> getPartitionerClass() throws ClassNotFoundException;
    RawComparator<?> getSortComparator();
    Class<? extends Reducer<?, ?, ?, ?>> getCombinerClass() throws ClassNotFoundException;
    RawComparator<?> getCombinerKeyGroupingComparator();
    RawComparator<?> getGroupingComparator();
    Class<? extends Reducer<?, ?, ?, ?>> getReducerClass() throws ClassNotFoundException;
    Class<?> getOutputKeyClass();
    Class<?> getOutputValueClass();
    Class<? extends OutputFormat<?, ?>> getOutputFormatClass() throws ClassNotFoundException;
    URI[] getCacheFiles() throws IOException;
    Path[] getLocalCacheFiles() throws IOException;

    default org.apache.hadoop.security.Credentials getCredentials() {
        return new org.apache.hadoop.security.Credentials();
    }
}
