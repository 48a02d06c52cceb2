package pairs;

import java.io.IOException;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

public class PairMapper extends Mapper<LongWritable, Text, IntPair, IntWritable> {
    private final IntPair pair = new IntPair();

    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
        String[] cells = line.toString().split(" ");
        int second = Integer.parseInt(cells[1]);
        pair.set(Integer.parseInt(cells[0]), second);
        context.write(pair, new IntWritable(second));
    }
}
