import java.io.*;
import java.net.URI;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

public class Slips {
    static String slip;

    public static class Parse extends Mapper<Object, Text, Text, IntWritable> {
        @Override
        protected void setup(Context context) throws IOException {
            if (slip.equals("split of several inputs"))
                System.out.println(((FileSplit) context.getInputSplit()).getPath().getName());
            if (slip.equals("closed file system"))
                FileSystem.get(context.getConfiguration()).close();
            if (slip.equals("cache file by its name"))
                System.out.println(new BufferedReader(new FileReader("side")).readLine());
        }

        @Override
        protected void map(Object offset, Text row, Context context) throws IOException, InterruptedException {
            String[] cells = row.toString().split(" ");
            Text key = slip.equals("null key") ? null : new Text(cells[0]);
            context.write(key, slip.equals("null value") ? null : new IntWritable(Integer.parseInt(cells[1])));
            if (slip.equals("many counters")) {
                for (int i = 0; i < 5; i++)
                    context.getCounter("Rows", cells[0] + i).increment(i);
            }
        }
    }

    public static class Fold extends Reducer<Text, IntWritable, Object, Object> {
        private MultipleOutputs<Object, Object> more;

        @Override
        protected void setup(Context context) {
            more = new MultipleOutputs<>(context);
        }

        @Override
        protected void reduce(Text key, Iterable<IntWritable> values, Context context)
                throws IOException, InterruptedException {
            switch (slip) {
            case "iterator asked anew":
                int sum = 0;
                while (values.iterator().hasNext())
                    sum += values.iterator().next().get();
                context.write(key, sum);
                break;
            case "key changed":
                for (IntWritable value : values) {
                    key.set(key + "!");
                    context.write(key, value);
                }
                break;
            case "nulls written":
                context.write(null, null);
                context.write(key, null);
                context.write(NullWritable.get(), new Text());
                break;
            case "unknown named output":
                more.write("nowhere", key, key);
                break;
            case "output beside the folder":
                more.write(key, key, "/aside/" + key + "/");
                break;
            case "plain containers":
                MapWritable map = new MapWritable();
                map.put(key, new FloatWritable(123456789f));
                context.write(map, new ArrayWritable(new String[] {"a", "b"}));
                context.write(new BytesWritable(key.getBytes()), new String(key.getBytes()).length());
                break;
            default:
                values.forEach(value -> context.getCounter("Values", key.toString()).increment(value.get()));
                context.write(key, context.getCounter("Values", key.toString()).getValue());
            }
        }

        @Override
        protected void cleanup(Context context) throws IOException, InterruptedException {
            more.close();
        }
    }

    static void adjust(Job job) throws Exception {
        Configuration conf = job.getConfiguration();
        switch (slip) {
        case "split of several inputs":
            MultipleInputs.addInputPath(job, new Path("data/more.txt"), TextInputFormat.class, Parse.class);
            break;
        case "cache file by its name":
            job.addCacheFile(new URI("/user/student/data/more.txt#side"));
            break;
        case "hidden file in the input":
            FileInputFormat.setInputPaths(job, "data");
            break;
        case "input twice":
            FileInputFormat.addInputPaths(job, "data/more.txt,data/more.txt");
            break;
        case "empty input":
            FileInputFormat.setInputPaths(job, "data/empty.txt");
            break;
        case "pattern without a match":
            FileInputFormat.setInputPaths(job, "data/*.csv");
            break;
        case "separator":
            conf.set("mapred.textoutputformat.separator", ", ");
            conf.set("mapreduce.output.basename", "sums");
            break;
        case "lazy output":
            job.setNumReduceTasks(7);
            LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
            break;
        case "combiner without reducers":
            job.setNumReduceTasks(0);
            job.setCombinerClass(IntSumReducer.class);
            break;
        case "comparator of other keys":
            job.setSortComparatorClass(IntWritable.Comparator.class);
            break;
        case "text read as a SequenceFile":
            job.setInputFormatClass(SequenceFileInputFormat.class);
            FileInputFormat.setInputPaths(job, "data/fruit.txt");
            break;
        case "abstract input format":
            job.setInputFormatClass(FileInputFormat.class);
            break;
        case "abstract output format":
            job.setOutputFormatClass(FileOutputFormat.class);
            break;
        case "other classes into a SequenceFile":
            job.setOutputFormatClass(SequenceFileOutputFormat.class);
        }
    }

    public static void main(String[] args) throws Exception {
        for (String each : new String[] {"split of several inputs", "closed file system", "cache file by its name",
                     "null key", "null value", "many counters", "iterator asked anew", "key changed", "nulls written",
                     "unknown named output", "output beside the folder", "plain containers", "hidden file in the input",
                     "input twice", "empty input", "pattern without a match", "separator", "lazy output",
                     "combiner without reducers", "comparator of other keys", "text read as a SequenceFile",
                     "abstract input format", "abstract output format", "other classes into a SequenceFile"}) {
            slip = each;
            Job job = Job.getInstance();
            job.setMapperClass(Parse.class);
            job.setReducerClass(Fold.class);
            job.setOutputKeyClass(Text.class);
            job.setOutputValueClass(IntWritable.class);
            FileInputFormat.setInputPaths(job, "data/*.txt");
            FileOutputFormat.setOutputPath(job, new Path(slip.replace(' ', '-')));
            adjust(job);
            try {
                System.out.println(slip + ": " + job.waitForCompletion(false));
            } catch (Exception e) {
                System.out.println(slip + ": " + e);
            }
        }
    }
}
