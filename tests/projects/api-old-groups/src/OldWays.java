import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapred.lib.*;

public class OldWays {
    public static class Parse extends MapReduceBase implements Mapper<LongWritable, Text, Text, IntWritable> {
        @Override
        public void configure(JobConf job) {
            System.out.println(job.get("map.input.file") + " " + job.getNumMapTasks());
        }

        @Override
        public void map(LongWritable offset, Text row, OutputCollector<Text, IntWritable> out, Reporter reporter)
                throws IOException {
            String[] cells = row.toString().split(" ");
            out.collect(new Text(cells[0]), new IntWritable(Integer.parseInt(cells[1])));
        }
    }

    public static class Pairs extends MapReduceBase implements Mapper<Text, Text, Text, IntWritable> {
        @Override
        public void map(Text key, Text value, OutputCollector<Text, IntWritable> out, Reporter reporter)
                throws IOException {
            out.collect(key, new IntWritable(value.getLength()));
        }
    }

    /** Neighbours may be near each other without being near the group's first key. */
    public static class Near extends WritableComparator {
        Near() {
            super(Text.class, true);
        }

        @Override
        public int compare(WritableComparable a, WritableComparable b) {
            return Math.abs(((Text) a).charAt(0) - ((Text) b).charAt(0)) <= 5 ? 0 : 1;
        }
    }

    public static class Some extends MapReduceBase implements Reducer<Text, IntWritable, Text, IntWritable> {
        final List<Text> keys = new ArrayList<>();
        MultipleOutputs more;

        @Override
        public void configure(JobConf job) {
            more = new MultipleOutputs(job);
        }

        @Override
        public void reduce(Text key, Iterator<IntWritable> values, OutputCollector<Text, IntWritable> out,
                Reporter reporter) throws IOException {
            keys.add(key);
            for (int i = 0; i < 3 && values.hasNext(); i++)
                out.collect(key, values.next());
            more.getCollector("keys", reporter).collect(key, NullWritable.get());
            more.getCollector("by", key.toString(), reporter).collect(key, key);
        }

        @Override
        public void close() throws IOException {
            System.out.println(keys);
            more.close();
        }
    }

    public static class First extends MapReduceBase implements Reducer<Text, IntWritable, Text, IntWritable> {
        @Override
        public void reduce(Text key, Iterator<IntWritable> values, OutputCollector<Text, IntWritable> out,
                Reporter reporter) throws IOException {
            out.collect(key, values.next());
        }
    }

    public static class ByKey extends MultipleTextOutputFormat<Text, IntWritable> {
        @Override
        protected String generateFileNameForKeyValue(Text key, IntWritable value, String name) {
            return key + "/" + name;
        }
    }

    static JobConf newJob(String output) {
        JobConf job = new JobConf(OldWays.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        FileOutputFormat.setOutputPath(job, new Path(output));
        return job;
    }

    public static void main(String[] args) throws Exception {
        JobConf groups = newJob("groups");
        groups.setMapperClass(Parse.class);
        groups.setReducerClass(Some.class);
        groups.setOutputValueGroupingComparator(Near.class);
        groups.setNumMapTasks(4);
        MultipleOutputs.addNamedOutput(groups, "keys", TextOutputFormat.class, Text.class, NullWritable.class);
        MultipleOutputs.addMultiNamedOutput(groups, "by", TextOutputFormat.class, Text.class, Text.class);
        MultipleOutputs.setCountersEnabled(groups, true);
        FileInputFormat.setInputPaths(groups, "fruit.txt");
        System.out.println(
                JobClient.runJob(groups).getCounters().getGroup(MultipleOutputs.class.getName()).getCounter("keys"));

        JobConf joined = newJob("joined");
        MultipleInputs.addInputPath(joined, new Path("fruit.txt"), TextInputFormat.class, Parse.class);
        MultipleInputs.addInputPath(joined, new Path("pairs.txt"), KeyValueTextInputFormat.class, Pairs.class);
        joined.setCombinerClass(First.class);
        joined.setOutputFormat(ByKey.class);
        JobClient.runJob(joined);

        JobConf stored = newJob("stored");
        stored.setMapperClass(Parse.class);
        stored.setNumReduceTasks(0);
        stored.setInputFormat(NLineInputFormat.class);
        stored.setInt("mapred.line.input.format.linespermap", 5);
        stored.setOutputFormat(SequenceFileOutputFormat.class);
        FileInputFormat.setInputPaths(stored, "fruit.txt");
        JobClient.runJob(stored);

        JobConf again = newJob("again");
        again.setInputFormat(SequenceFileInputFormat.class);
        FileInputFormat.setInputPaths(again, "stored");
        JobClient.runJob(again);

        JobConf wrong = newJob("wrong");
        FileInputFormat.setInputPaths(wrong, "fruit.txt");
        JobClient.runJob(wrong);
    }
}