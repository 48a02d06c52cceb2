import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

public class Inspect {
    enum Seen { ROWS, LONG_ROWS }

    public static class Look extends Mapper<LongWritable, Text, Text, IntWritable> {
        @Override
        protected void setup(Context context) throws IOException, InterruptedException {
            Configuration conf = context.getConfiguration();
            for (String name : new String[] {"empty", "spaces", "tab", "lines", "nested", "late", "markup",
                         "mapreduce.task.partition", "mapred.task.is.map", "map.input.file", "mapreduce.job.maps",
                         "mapreduce.job.name"})
                System.out.println(name + "=[" + conf.get(name) + "]");
            System.out.println(context.getTaskAttemptID().toString().replaceAll("local[0-9]+", "") + " "
                    + context.getNumReduceTasks() + " " + context.getCacheFiles() + " "
                    + context.getMapOutputValueClass().getSimpleName());
            conf.set("from.map", "yes");
            context.getCounter("Zero", "never raised");
        }

        @Override
        protected void map(LongWritable offset, Text row, Context context) throws IOException, InterruptedException {
            String[] cells = row.toString().split(" ");
            context.getCounter(Seen.ROWS).increment(1);
            context.getCounter("Fruit", cells[0]).increment(Integer.parseInt(cells[1]));
            context.getCounter(
                           "Fruit", "a name that is much longer than the sixty-four characters that a name may have")
                    .increment(1);
            if (context.getCounter(TaskCounter.MAP_INPUT_RECORDS).getValue() == 2) {
                try {
                    ((Mapper.Context) context).write(offset, row);
                } catch (IOException e) {
                    System.out.println(e);
                }
                try {
                    ((Mapper.Context) context).write(row, row);
                } catch (IOException e) {
                    System.out.println(e);
                }
            }
            context.write(new Text(cells[0]), new IntWritable(Integer.parseInt(cells[1])));
        }
    }

    public static class Sum extends Reducer<Text, IntWritable, Text, IntWritable> {
        @Override
        protected void cleanup(Context context) {
            System.out.println(context.getTaskAttemptID().getTaskID().getId() + " "
                    + context.getConfiguration().get("from.map") + " " + context.getCounter(Seen.ROWS).getValue() + " "
                    + context.getCounter(TaskCounter.REDUCE_INPUT_GROUPS).getValue() + " "
                    + context.getCounter(TaskCounter.REDUCE_OUTPUT_RECORDS).getValue());
        }
    }

    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        conf.set("empty", "");
        conf.set("spaces", " a b ");
        conf.set("tab", "\t");
        conf.set("lines", "a\r\nb");
        conf.set("nested", "${spaces}!");
        conf.set("markup", "<a & b>");
        Job job = Job.getInstance(conf, "inspect");
        conf.set("late", "too late");
        job.setMapperClass(Look.class);
        job.setReducerClass(Sum.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        job.setNumReduceTasks(2);
        FileInputFormat.addInputPath(job, new Path("fruit.txt"));
        FileOutputFormat.setOutputPath(job, new Path("out"));
        try {
            job.getCounters();
        } catch (IllegalStateException e) {
            System.out.println(e);
        }
        System.out.println(job.getJobID() + " " + job.waitForCompletion(false) + " " + job.waitForCompletion(false)
                + " " + job.getStatus().getState() + " " + job.mapProgress() + " " + job.reduceProgress() + " "
                + job.getStartTime() + " " + job.getFinishTime());
        try {
            job.setNumReduceTasks(1);
        } catch (IllegalStateException e) {
            System.out.println(e);
        }
        System.out.println(
                job.getConfiguration().get("from.map") + " " + job.getConfiguration().get("mapreduce.job.maps"));
        for (CounterGroup group : job.getCounters()) {
            if (group.getName().startsWith("org.") || group.getName().startsWith("Shuffle"))
                continue;
            for (Counter counter : group)
                System.out.println(group.getDisplayName() + ": " + counter.getDisplayName() + " " + counter.getValue());
        }
        for (TaskCounter name : new TaskCounter[] {TaskCounter.MAP_OUTPUT_BYTES, TaskCounter.SPILLED_RECORDS,
                     TaskCounter.SHUFFLED_MAPS, TaskCounter.MERGED_MAP_OUTPUTS, TaskCounter.COMBINE_INPUT_RECORDS})
            System.out.println(job.getCounters().findCounter(name).getDisplayName() + "="
                    + job.getCounters().findCounter(name).getValue());
        System.out.println(
                job.getCounters().findCounter("org.apache.hadoop.mapred.Task$Counter", "MAP_INPUT_RECORDS").getValue()
                + " " + job.getCounters().findCounter(Seen.LONG_ROWS).getValue());
    }
}