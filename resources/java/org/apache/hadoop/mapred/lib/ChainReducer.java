package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import shufflescope.hadoop.Chain;
import shufflescope.hadoop.OldChain;

/** A reducer, and then mappers in the same reduce task, each fed by the one before it. */
public class ChainReducer implements Reducer {
    private OldChain chain;

    public static <K1, V1, K2, V2> void setReducer(JobConf job, Class<? extends Reducer<K1, V1, K2, V2>> type,
            Class<? extends K1> inputKey, Class<? extends V1> inputValue, Class<? extends K2> outputKey,
            Class<? extends V2> outputValue, boolean byValue, JobConf own) {
        if (new Chain(job, Chain.OF_REDUCE).length() > 0)
            throw new IllegalStateException("Reducer has been already set");
        job.setReducerClass(ChainReducer.class);
        job.setOutputKeyClass(outputKey);
        job.setOutputValueClass(outputValue);
        OldChain.add(job, Chain.OF_REDUCE, type, inputKey, inputValue, outputKey, outputValue, byValue, own);
    }

    public static <K1, V1, K2, V2> void addMapper(JobConf job, Class<? extends Mapper<K1, V1, K2, V2>> type,
            Class<? extends K1> inputKey, Class<? extends V1> inputValue, Class<? extends K2> outputKey,
            Class<? extends V2> outputValue, boolean byValue, JobConf own) {
        if (new Chain(job, Chain.OF_REDUCE).length() == 0)
            throw new IllegalStateException("A Mapper can be added to the chain only after the Reducer has been set");
        job.setOutputKeyClass(outputKey);
        job.setOutputValueClass(outputValue);
        OldChain.add(job, Chain.OF_REDUCE, type, inputKey, inputValue, outputKey, outputValue, byValue, own);
    }

    @Override
    public void reduce(Object key, Iterator values, OutputCollector output, Reporter reporter) throws IOException {
        ((Reducer) chain.first()).reduce(key, values, chain.after(0, output, reporter), reporter);
    }

    @Override
    public void configure(JobConf job) {
        chain = new OldChain(job, Chain.OF_REDUCE);
    }

    @Override
    public void close() throws IOException {
        chain.close();
    }
}
