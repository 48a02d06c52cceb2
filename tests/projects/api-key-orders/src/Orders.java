import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

public class Orders {
    public static class Keys extends Mapper<Object, Text, Writable, IntWritable> {
        @Override
        protected void map(Object offset, Text row, Context context) throws IOException, InterruptedException {
            Random random = new Random(7);
            double[] special = {0.0, -0.0, Double.NaN, Double.NEGATIVE_INFINITY, 1e-40, -1.5, 1.5};
            byte[] alphabet = {0, 1, 'a', (byte) 0xC0, (byte) 0xFD, (byte) 0xFE, (byte) 0xFF};
            for (int i = 0; i < 60; i++) {
                long whole = random.nextLong() >> random.nextInt(64);
                double fraction = i % 3 == 0 ? special[random.nextInt(special.length)] : whole % 1000 / 8.0;
                byte[] bytes = new byte[i % 10 == 0 ? 130 + random.nextInt(3) : random.nextInt(15)];
                for (int at = 0; at < bytes.length; at++)
                    bytes[at] = at < bytes.length - 2 ? (byte) 'a' : alphabet[random.nextInt(alphabet.length)];
                Writable[] keys = {new IntWritable((int) whole), new LongWritable(whole),
                        new FloatWritable((float) fraction), new DoubleWritable(fraction), new Text(bytes),
                        new BytesWritable(bytes), new VIntWritable((int) whole), new BooleanWritable(whole > 0),
                        NullWritable.get()};
                for (Writable key : keys) {
                    if (key.getClass() == context.getMapOutputKeyClass())
                        context.write(key, new IntWritable(i));
                }
            }
        }
    }

    public static class Arrivals extends Reducer<Writable, IntWritable, NullWritable, Text> {
        final StringBuilder order = new StringBuilder();

        @Override
        protected void reduce(Writable key, Iterable<IntWritable> values, Context context) {
            for (IntWritable value : values)
                order.append(value).append(' ');
            order.append("| ");
        }

        @Override
        protected void cleanup(Context context) {
            System.out.println(order);
        }
    }

    public static void main(String[] args) throws Exception {
        Class<?>[] types = {IntWritable.class, LongWritable.class, LongWritable.class, FloatWritable.class,
                DoubleWritable.class, Text.class, BytesWritable.class, VIntWritable.class, BooleanWritable.class,
                NullWritable.class};
        for (int i = 0; i < types.length; i++) {
            Job job = Job.getInstance();
            job.setMapperClass(Keys.class);
            job.setReducerClass(Arrivals.class);
            job.setMapOutputKeyClass(types[i]);
            job.setMapOutputValueClass(IntWritable.class);
            job.setNumReduceTasks(2);
            job.setOutputFormatClass(NullOutputFormat.class);
            if (i == 2)
                job.setSortComparatorClass(LongWritable.DecreasingComparator.class);
            FileInputFormat.addInputPath(job, new Path("one.txt"));
            job.waitForCompletion(false);
        }
    }
}