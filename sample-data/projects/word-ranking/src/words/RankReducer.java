package words;

import java.io.IOException;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

public class RankReducer extends Reducer<IntWritable, Text, Text, IntWritable> {
    @Override
    protected void reduce(IntWritable count, Iterable<Text> words, Context context)
            throws IOException, InterruptedException {
        for (Text word : words) {
            context.write(word, count);
        }
    }
}
