package orders;

import java.io.IOException;

import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;

public class OrderReducer extends Reducer<OrderBean, NullWritable, OrderBean, NullWritable> {
    @Override
    protected void reduce(OrderBean mostExpensive, Iterable<NullWritable> items, Context context)
            throws IOException, InterruptedException {
        // Until the values are read, the key is the first of its group.
        context.write(mostExpensive, NullWritable.get());
    }
}
