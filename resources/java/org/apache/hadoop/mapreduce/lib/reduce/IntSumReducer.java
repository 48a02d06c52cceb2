package org.apache.hadoop.mapreduce.lib.reduce;

import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.Reducer;

public class IntSumReducer<Key> extends Reducer<Key, IntWritable, Key, IntWritable> {
    @Override
    public void reduce(Key key, Iterable<IntWritable> values, Context context)
            throws IOException, InterruptedException {
        int total = 0;
        for (IntWritable value : values)
            total += value.get();
        context.write(key, new IntWritable(total));
    }
}
