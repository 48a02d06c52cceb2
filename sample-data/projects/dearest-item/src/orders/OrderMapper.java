package orders;

import java.io.IOException;

import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

public class OrderMapper extends Mapper<LongWritable, Text, OrderBean, NullWritable> {
    private final OrderBean item = new OrderBean();

    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
        String[] cells = line.toString().split("\t");
        item.set(cells[0], cells[1], Double.parseDouble(cells[2]));
        context.write(item, NullWritable.get());
    }
}
