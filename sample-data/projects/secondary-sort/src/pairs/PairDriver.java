package pairs;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class PairDriver {
    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration(), "secondary sort");
        job.setJarByClass(PairDriver.class);

        job.setMapperClass(PairMapper.class);
        job.setMapOutputKeyClass(IntPair.class);
        job.setMapOutputValueClass(IntWritable.class);

        job.setPartitionerClass(FirstPartitioner.class);
        job.setNumReduceTasks(3);
        job.setGroupingComparatorClass(FirstGrouping.class);

        job.setReducerClass(PairReducer.class);
        job.setOutputKeyClass(IntWritable.class);
        job.setOutputValueClass(IntWritable.class);

        FileInputFormat.setInputPaths(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
