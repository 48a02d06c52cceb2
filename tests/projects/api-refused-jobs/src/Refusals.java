import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

public class Refusals {
    interface Change {
        void apply(Job job) throws Exception;
    }

    public static class FailsLate extends Reducer<LongWritable, Text, LongWritable, Text> {
        @Override
        protected void cleanup(Context context) throws IOException {
            if (context.getTaskAttemptID().getTaskID().getId() == 1)
                throw new IOException("outer", new IllegalStateException("inner"));
        }
    }

    public static class Counts extends Mapper<LongWritable, Text, LongWritable, Text> {
        @Override
        protected void setup(Context context) {
            for (int i = 0; i < 130; i++)
                context.getCounter("many", "n" + i).increment(1);
        }
    }

    public static class Alternate extends Partitioner<LongWritable, Text> {
        @Override
        public int getPartition(LongWritable key, Text value, int count) {
            return (int) key.get() % 2;
        }
    }

    static int runs;

    static void attempt(Change change) throws Exception {
        Job job = Job.getInstance();
        FileInputFormat.addInputPath(job, new Path("data/fruit.txt"));
        FileOutputFormat.setOutputPath(job, new Path("out" + ++runs));
        try {
            change.apply(job);
            System.out.println(job.waitForCompletion(false));
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        attempt(job -> job.getConfiguration().unset(FileOutputFormat.OUTDIR));
        attempt(job -> job.getConfiguration().unset(FileInputFormat.INPUT_DIR));
        attempt(job -> FileInputFormat.addInputPaths(job, "missing,data/*.csv"));
        attempt(job -> job.addCacheFile(new java.net.URI("hdfs://localhost/absent.txt#link")));
        attempt(job -> job.getConfiguration().set("mapred.input.format.class", "Other"));
        attempt(job -> MultipleOutputs.addNamedOutput(job, "a_b", TextOutputFormat.class, Text.class, Text.class));
        attempt(job -> MultipleOutputs.addNamedOutput(job, "part", TextOutputFormat.class, Text.class, Text.class));
        attempt(job -> MultipleOutputs.addNamedOutput(job, "", TextOutputFormat.class, Text.class, Text.class));
        attempt(job -> job.getConfiguration().setInt("mapreduce.task.io.sort.mb", 4096));
        attempt(job -> job.setMapperClass(Counts.class));
        attempt(job -> {
            job.setReducerClass(FailsLate.class);
            job.setNumReduceTasks(2);
            job.setPartitionerClass(Alternate.class);
        });
        attempt(job -> {
            job.setOutputFormatClass(SequenceFileOutputFormat.class);
            job.setMapOutputKeyClass(LongWritable.class);
            job.setOutputKeyClass(Text.class);
        });
        attempt(job -> {
            FileSystem.get(job.getConfiguration()).mkdirs(new Path("nothing"));
            FileInputFormat.setInputPaths(job, "nothing");
        });
        attempt(job -> { job.setOutputFormatClass(NullOutputFormat.class); });
        attempt(job -> {
            job.getConfiguration().set("separator", "\u0001");
            try {
                job.submit();
            } catch (RuntimeException e) {
                throw new IOException(e.getMessage().replaceAll("(?s).*(Illegal.*0x1).*", "$1"));
            }
        });
    }
}