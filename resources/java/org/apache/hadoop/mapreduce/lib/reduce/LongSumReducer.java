package org.apache.hadoop.mapreduce.lib.reduce;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.Reducer;

public class LongSumReducer<KEY> extends Reducer<KEY, LongWritable, KEY, LongWritable> {
    @Override
    public void reduce(KEY key, Iterable<LongWritable> values, Context context)
            throws IOException, InterruptedException {
        long total = 0;
        for (LongWritable value : values)
            total += value.get();
        context.write(key, new LongWritable(total));
    }
}
