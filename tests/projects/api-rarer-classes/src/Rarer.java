import java.io.IOException;
import java.util.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapred.join.CompositeInputSplit;
import org.apache.hadoop.mapred.lib.*;

/** The old API's chains, ranges, MapFiles and paired splits, as books use them. */
public class Rarer {
    public static class Link extends MapReduceBase {
        String name;

        @Override
        public void configure(JobConf job) {
            name = getClass().getSimpleName() + job.get("mark", "");
            System.out.println("configure " + name);
        }

        @Override
        public void close() {
            System.out.println("close " + name);
        }
    }

    /** Writes one object twice, and so sees whether the next link has changed it. */
    public static class Twice extends Link implements Mapper<LongWritable, Text, Text, Text> {
        @Override
        public void map(LongWritable offset, Text row, OutputCollector<Text, Text> out, Reporter reporter)
                throws IOException {
            Text key = new Text(row.toString().split(" ")[0]);
            out.collect(key, row);
            out.collect(key, row);
        }
    }

    public static class Mark extends Link implements Mapper<Text, Text, Text, Text> {
        @Override
        public void map(Text key, Text value, OutputCollector<Text, Text> out, Reporter reporter) throws IOException {
            key.set(key + "+");
            out.collect(key, value);
        }
    }

    public static class First extends Link implements Reducer<Text, Text, Text, Text> {
        @Override
        public void reduce(Text key, Iterator<Text> values, OutputCollector<Text, Text> out, Reporter reporter)
                throws IOException {
            out.collect(key, values.next());
        }
    }

    /** Pairs the halves of the input, and reads the second of each pair. */
    public static class Paired extends TextInputFormat {
        @Override
        public InputSplit[] getSplits(JobConf job, int count) throws IOException {
            InputSplit[] halves = super.getSplits(job, 2);
            CompositeInputSplit pair = new CompositeInputSplit(2);
            pair.add(halves[0]);
            pair.add(halves[1]);
            System.out.println(pair.getLength());
            return new InputSplit[] {pair};
        }

        @Override
        public RecordReader<LongWritable, Text> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
                throws IOException {
            CompositeInputSplit pair = (CompositeInputSplit) split;
            System.out.println(pair.getLength() + " " + pair.getLength(1));
            return super.getRecordReader(pair.get(1), job, reporter);
        }
    }

    static JobConf newJob(String output) {
        JobConf job = new JobConf(Rarer.class);
        FileInputFormat.setInputPaths(job, "fruit.txt");
        FileOutputFormat.setOutputPath(job, new Path(output));
        return job;
    }

    static void chain(boolean byValue) throws IOException {
        JobConf job = newJob("chain-" + byValue);
        JobConf own = new JobConf(false);
        own.set("mark", "2");
        ChainMapper.addMapper(job, Twice.class, LongWritable.class, Text.class, Text.class, Text.class, byValue, null);
        ChainMapper.addMapper(job, Mark.class, Text.class, Text.class, Text.class, Text.class, byValue, own);
        ChainReducer.setReducer(job, First.class, Text.class, Text.class, Text.class, Text.class, byValue, own);
        ChainReducer.addMapper(job, Mark.class, Text.class, Text.class, Text.class, Text.class, byValue, null);
        JobClient.runJob(job);
    }

    static void print(JobConf job, String path) throws IOException {
        try (SequenceFile.Reader in = new SequenceFile.Reader(job, SequenceFile.Reader.file(new Path(path)))) {
            Writable value = path.endsWith("index") ? new LongWritable() : new Text();
            for (LongWritable key = new LongWritable(); in.next(key, value);)
                System.out.println(path + " " + key + " " + value);
        }
    }

    public static void main(String[] args) throws Exception {
        chain(true);
        chain(false);

        JobConf paired = newJob("paired");
        paired.setInputFormat(Paired.class);
        JobClient.runJob(paired);

        JobConf ranges = newJob("ranges");
        ranges.setNumReduceTasks(2);
        ranges.setPartitionerClass(TotalOrderPartitioner.class);
        ranges.setOutputFormat(MapFileOutputFormat.class);
        ranges.setInt("io.map.index.interval", 2);
        TotalOrderPartitioner.setPartitionFile(ranges, new Path("/points"));
        InputSampler.writePartitionFile(ranges, new InputSampler.SplitSampler<LongWritable, Text>(6));
        JobClient.runJob(ranges);
        print(ranges, "ranges/part-00001/data");
        print(ranges, "ranges/part-00001/index");

        org.apache.hadoop.mapreduce.Job backwards = org.apache.hadoop.mapreduce.Job.getInstance(newJob("backwards"));
        backwards.setSortComparatorClass(LongWritable.DecreasingComparator.class);
        backwards.setOutputFormatClass(org.apache.hadoop.mapreduce.lib.output.MapFileOutputFormat.class);
        backwards.waitForCompletion(false);
    }
}
