package flow;

import java.io.IOException;

import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Only keys are sorted, so the traffic is the key and the phone is the value. */
public class FlowMapper extends Mapper<LongWritable, Text, FlowBean, Text> {
    private final FlowBean flow = new FlowBean();

    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
        String[] cells = line.toString().split("\t");
        flow.set(Long.parseLong(cells[1]), Long.parseLong(cells[2]));
        context.write(flow, new Text(cells[0]));
    }
}
