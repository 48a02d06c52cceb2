package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.util.ReflectionUtils;

public class DelegatingMapper<K1, V1, K2, V2> extends Mapper<K1, V1, K2, V2> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
        Class<?> type = ((TaggedInputSplit) context.getInputSplit()).getMapperClass();
        // A path without a mapper of its own gets the job's, which is this one again.
        if (type == DelegatingMapper.class)
            throw new StackOverflowError();
        ((Mapper<K1, V1, K2, V2>) ReflectionUtils.newInstance(type, context.getConfiguration())).run(context);
    }
}
