package join;

import java.io.IOException;

import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** The key is the product's id, which both files have. */
public class JoinMapper extends Mapper<LongWritable, Text, Text, TaggedCell> {
    private final TaggedCell tagged = new TaggedCell();
    private boolean readsOrders;

    @Override
    protected void setup(Context context) {
        FileSplit split = (FileSplit) context.getInputSplit();
        readsOrders = split.getPath().getName().startsWith("orders");
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
        String[] cells = line.toString().split("\t");
        if (readsOrders) {
            tagged.set("order", cells[0]);
            context.write(new Text(cells[1]), tagged);
        } else {
            tagged.set("product", cells[1]);
            context.write(new Text(cells[0]), tagged);
        }
    }
}
