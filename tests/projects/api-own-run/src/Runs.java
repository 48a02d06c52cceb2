import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

public class Runs {
    public static class Parse extends Mapper<Object, Text, Text, IntWritable> {
        @Override
        protected void map(Object offset, Text row, Context context) throws IOException, InterruptedException {
            String[] cells = row.toString().split(" ");
            context.write(new Text(cells[0]), new IntWritable(Integer.parseInt(cells[1])));
        }
    }

    public static class Initial extends WritableComparator {
        Initial() {
            super(Text.class, true);
        }

        @Override
        public int compare(WritableComparable a, WritableComparable b) {
            return ((Text) a).charAt(0) - ((Text) b).charAt(0);
        }
    }

    public static class FirstTwo extends Reducer<Text, IntWritable, Text, IntWritable> {
        @Override
        public void run(Context context) throws IOException, InterruptedException {
            for (int i = 0; i < 2 && context.nextKey(); i++)
                context.write(context.getCurrentKey(), context.getCurrentValue());
        }
    }

    public static class Flat extends Reducer<Text, IntWritable, Text, IntWritable> {
        @Override
        public void run(Context context) throws IOException, InterruptedException {
            while (context.nextKeyValue())
                context.write(context.getCurrentKey(),
                        context.getValues().iterator().hasNext() ? context.getCurrentValue() : new IntWritable(-1));
        }
    }

    public static class Kept extends Reducer<Text, IntWritable, Text, IntWritable> {
        Text key;
        IntWritable value;
        Iterable<IntWritable> values;

        @Override
        protected void reduce(Text key, Iterable<IntWritable> values, Context context)
                throws IOException, InterruptedException {
            this.key = key;
            this.values = values;
            value = values.iterator().next();
            context.write(key, value);
            try {
                if (key.charAt(0) == 'k')
                    values.iterator().next();
            } catch (NoSuchElementException e) {
                System.out.println(e);
            }
        }

        @Override
        protected void cleanup(Context context) throws IOException, InterruptedException {
            context.write(key, value);
            System.out.println(values.iterator().hasNext());
        }
    }

    public static void main(String[] args) throws Exception {
        for (Class<? extends Reducer> reducer : Arrays.asList(FirstTwo.class, Flat.class, Kept.class, Reducer.class)) {
            Job job = Job.getInstance();
            job.setMapperClass(Parse.class);
            job.setReducerClass(reducer);
            job.setGroupingComparatorClass(Initial.class);
            job.setOutputKeyClass(Text.class);
            job.setOutputValueClass(IntWritable.class);
            if (reducer.equals(Reducer.class)) {
                job.setCombinerClass(org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer.class);
                job.setCombinerKeyGroupingComparatorClass(Initial.class);
            }
            FileInputFormat.addInputPath(job, new Path("fruit.txt"));
            FileOutputFormat.setOutputPath(job, new Path(reducer.getSimpleName()));
            job.waitForCompletion(false);
        }
    }
}