import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Counts the comparators that Hadoop makes. The values are so long that the map spills twice. */
public class Driver {
    public static class Announced extends WritableComparator {
        public Announced() {
            super(Text.class, true);
            System.out.println("a comparator");
        }
    }

    public static class Padded extends Mapper<LongWritable, Text, Text, BytesWritable> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            context.write(new Text(line.toString().split("\t")[0]), new BytesWritable(new byte[30000]));
        }
    }

    public static class Keys extends Reducer<Text, BytesWritable, Text, NullWritable> {
        @Override
        protected void reduce(Text key, Iterable<BytesWritable> values, Context context)
                throws IOException, InterruptedException {
            context.write(key, NullWritable.get());
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.getConfiguration().setInt("mapreduce.task.io.sort.mb", 1);
        job.setMapperClass(Padded.class);
        job.setMapOutputKeyClass(Text.class);
        job.setMapOutputValueClass(BytesWritable.class);
        job.setSortComparatorClass(Announced.class);
        job.setReducerClass(Keys.class);
        job.setNumReduceTasks(3);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(false) ? 0 : 1);
    }
}
