package org.apache.hadoop.mapreduce.lib.chain;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import shufflescope.hadoop.Chain;

/** A reducer, and then mappers in the same reduce task, each fed by the one before it. */
public class ChainReducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends Reducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    public static void setReducer(Job job, Class<? extends Reducer> reducer, Class<?> inputKey, Class<?> inputValue,
            Class<?> outputKey, Class<?> outputValue, Configuration own) {
        job.setReducerClass(ChainReducer.class);
        job.setOutputKeyClass(outputKey);
        job.setOutputValueClass(outputValue);
        Chain chain = new Chain(job.getConfiguration(), Chain.OF_REDUCE);
        if (chain.length() > 0)
            throw new IllegalStateException("Reducer has been already set");
        chain.add(reducer, inputKey, inputValue, outputKey, outputValue, own);
    }

    public static void addMapper(Job job, Class<? extends Mapper> mapper, Class<?> inputKey, Class<?> inputValue,
            Class<?> outputKey, Class<?> outputValue, Configuration own) throws IOException {
        job.setOutputKeyClass(outputKey);
        job.setOutputValueClass(outputValue);
        Chain chain = new Chain(job.getConfiguration(), Chain.OF_REDUCE);
        if (chain.length() == 0)
            throw new IllegalStateException("A Mapper can be added to the chain only after the Reducer has been set");
        chain.add(mapper, inputKey, inputValue, outputKey, outputValue, own);
    }

    @Override
    public void run(Context context) throws IOException, InterruptedException {
        new Chain(context.getConfiguration(), Chain.OF_REDUCE).run(context);
    }
}
