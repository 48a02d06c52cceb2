package org.apache.hadoop.mapred;

import java.io.Closeable;
import java.io.IOException;

public class MapReduceBase implements Closeable, JobConfigurable {
    @Override
    public void configure(JobConf job) {
    }

    @Override
    public void close() throws IOException {
    }
}
