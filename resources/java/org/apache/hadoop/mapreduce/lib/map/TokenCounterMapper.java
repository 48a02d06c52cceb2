package org.apache.hadoop.mapreduce.lib.map;

import java.io.IOException;
import java.util.StringTokenizer;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

public class TokenCounterMapper extends Mapper<Object, Text, Text, IntWritable> {
    private final Text token = new Text();
    private final IntWritable once = new IntWritable(1);

    @Override
    public void map(Object key, Text line, Context context) throws IOException, InterruptedException {
        for (StringTokenizer tokens = new StringTokenizer(line.toString()); tokens.hasMoreTokens();) {
            token.set(tokens.nextToken());
            context.write(token, once);
        }
    }
}
