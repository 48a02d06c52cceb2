package pairs;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.Partitioner;

/** All pairs with the same first number must meet in one reducer. */
public class FirstPartitioner extends Partitioner<IntPair, IntWritable> {
    @Override
    public int getPartition(IntPair key, IntWritable value, int reducers) {
        return (key.getFirst() & Integer.MAX_VALUE) % reducers;
    }
}
