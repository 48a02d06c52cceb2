package words;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** A job sorts only by its key, and the counts are known only after reduce. So ranking takes a second job. */
public class RankingDriver {
    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();

        Job count = Job.getInstance(conf, "count the words");
        count.setJarByClass(RankingDriver.class);
        count.setMapperClass(WordMapper.class);
        count.setCombinerClass(SumReducer.class);
        count.setReducerClass(SumReducer.class);
        count.setOutputKeyClass(Text.class);
        count.setOutputValueClass(IntWritable.class);
        FileInputFormat.setInputPaths(count, new Path(args[0]));
        FileOutputFormat.setOutputPath(count, new Path(args[1]));
        if (!count.waitForCompletion(true)) {
            System.exit(1);
        }
        System.out.println("The counts are in " + args[1]);

        Job rank = Job.getInstance(conf, "rank them");
        rank.setJarByClass(RankingDriver.class);
        rank.setMapperClass(CountMapper.class);
        rank.setMapOutputKeyClass(IntWritable.class);
        rank.setMapOutputValueClass(Text.class);
        rank.setSortComparatorClass(LargestFirst.class);
        rank.setReducerClass(RankReducer.class);
        rank.setOutputKeyClass(Text.class);
        rank.setOutputValueClass(IntWritable.class);
        FileInputFormat.setInputPaths(rank, new Path(args[1]));
        FileOutputFormat.setOutputPath(rank, new Path(args[2]));
        System.exit(rank.waitForCompletion(true) ? 0 : 1);
    }
}
