package words;

import java.io.IOException;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Reads the first job's output, and makes the count the key. */
public class CountMapper extends Mapper<LongWritable, Text, IntWritable, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
        String[] cells = line.toString().split("\t");
        context.write(new IntWritable(Integer.parseInt(cells[1])), new Text(cells[0]));
    }
}
