package flow;

import java.io.IOException;

import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

public class FlowReducer extends Reducer<FlowBean, Text, Text, FlowBean> {
    @Override
    protected void reduce(FlowBean flow, Iterable<Text> phones, Context context)
            throws IOException, InterruptedException {
        // Phones with equal totals come in one call, so each must be written.
        for (Text phone : phones) {
            context.write(phone, flow);
        }
    }
}
