package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import shufflescope.hadoop.Chain;
import shufflescope.hadoop.OldChain;

/** Several mappers in one map task, each fed by the one before it. */
public class ChainMapper implements Mapper {
    private OldChain chain;

    public static <K1, V1, K2, V2> void addMapper(JobConf job, Class<? extends Mapper<K1, V1, K2, V2>> type,
            Class<? extends K1> inputKey, Class<? extends V1> inputValue, Class<? extends K2> outputKey,
            Class<? extends V2> outputValue, boolean byValue, JobConf own) {
        job.setMapperClass(ChainMapper.class);
        job.setMapOutputKeyClass(outputKey);
        job.setMapOutputValueClass(outputValue);
        OldChain.add(job, Chain.OF_MAP, type, inputKey, inputValue, outputKey, outputValue, byValue, own);
    }

    @Override
    public void map(Object key, Object value, OutputCollector output, Reporter reporter) throws IOException {
        ((Mapper) chain.first()).map(key, value, chain.after(0, output, reporter), reporter);
    }

    @Override
    public void configure(JobConf job) {
        chain = new OldChain(job, Chain.OF_MAP);
    }

    @Override
    public void close() throws IOException {
        chain.close();
    }
}
