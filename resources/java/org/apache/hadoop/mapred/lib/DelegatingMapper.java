package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.ReflectionUtils;

public class DelegatingMapper<K1, V1, K2, V2> implements Mapper<K1, V1, K2, V2> {
    private JobConf job;
    private Mapper<K1, V1, K2, V2> mapper;

    @Override
    public void configure(JobConf job) {
        this.job = job;
    }

    @Override
    public void map(K1 key, V1 value, OutputCollector<K2, V2> output, Reporter reporter) throws IOException {
        if (mapper == null)
            mapper = (Mapper<K1, V1, K2, V2>) ReflectionUtils.newInstance(
                    ((TaggedInputSplit) reporter.getInputSplit()).getMapperClass(), job);
        mapper.map(key, value, output, reporter);
    }

    @Override
    public void close() throws IOException {
        if (mapper != null)
            mapper.close();
    }
}
