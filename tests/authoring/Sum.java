package shop;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
public class Sum extends Reducer<Text, IntWritable, Text, IntWritable> {
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
            throws java.io.IOException, InterruptedException {
        int SECRET = 0;
        for (IntWritable value : values) SECRET += value.get();
        context.write(key, new IntWritable(SECRET));
    }
}
