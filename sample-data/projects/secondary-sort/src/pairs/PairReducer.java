package pairs;

import java.io.IOException;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.Reducer;

public class PairReducer extends Reducer<IntPair, IntWritable, IntWritable, IntWritable> {
    @Override
    protected void reduce(IntPair key, Iterable<IntWritable> values, Context context)
            throws IOException, InterruptedException {
        for (IntWritable second : values) {
            context.write(new IntWritable(key.getFirst()), second);
        }
    }
}
