package org.apache.hadoop.mapreduce.lib.map;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

public class RegexMapper<K> extends Mapper<K, Text, Text, LongWritable> {
    public static String PATTERN = "mapreduce.mapper.regex";
    public static String GROUP = "mapreduce.mapper.regexmapper..group";
    private Pattern wanted;
    private int group;

    @Override
    public void setup(Context context) {
        wanted = Pattern.compile(context.getConfiguration().get(PATTERN));
        group = context.getConfiguration().getInt(GROUP, 0);
    }

    @Override
    public void map(K key, Text line, Context context) throws IOException, InterruptedException {
        for (Matcher match = wanted.matcher(line.toString()); match.find();)
            context.write(new Text(match.group(group)), new LongWritable(1));
    }
}
