package org.apache.hadoop.mapreduce.lib.chain;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import shufflescope.hadoop.Chain;

/** Several mappers in one map task, each fed by the one before it. */
public class ChainMapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends Mapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    public static void addMapper(Job job, Class<? extends Mapper> mapper, Class<?> inputKey, Class<?> inputValue,
            Class<?> outputKey, Class<?> outputValue, Configuration own) throws IOException {
        job.setMapperClass(ChainMapper.class);
        job.setMapOutputKeyClass(outputKey);
        job.setMapOutputValueClass(outputValue);
        new Chain(job.getConfiguration(), Chain.OF_MAP).add(mapper, inputKey, inputValue, outputKey, outputValue, own);
    }

    @Override
    public void run(Context context) throws IOException, InterruptedException {
        new Chain(context.getConfiguration(), Chain.OF_MAP).run(context);
    }
}
