package join;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

public class JoinReducer extends Reducer<Text, TaggedCell, Text, Text> {
    @Override
    protected void reduce(Text productId, Iterable<TaggedCell> values, Context context)
            throws IOException, InterruptedException {
        // The name may come last, so the orders wait. Hadoop reuses the value object: keep its text, not the object.
        String name = "unknown";
        List<String> orders = new ArrayList<>();
        for (TaggedCell value : values) {
            if (value.getTable().equals("order")) {
                orders.add(value.getCell());
            } else {
                name = value.getCell();
            }
        }
        if (orders.isEmpty()) {
            context.getCounter("join", "products never ordered").increment(1);
        }
        for (String order : orders) {
            context.write(new Text(order), new Text(name));
        }
    }
}
