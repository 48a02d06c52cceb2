package shop;
import java.io.IOException;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** SECRET doc */
public class Count {
    static final String INPUT = "d:/in//put";
    static final String TAG = "SECRET", OTHER[] = {"SECRET"};
    static final Comparator<String> ORDER = (SECRET, b) -> b.compareTo(SECRET);
    static final Map<String, Integer> TABLE;
    static { TABLE = new HashMap<>(); TABLE.put("SECRET", 1); }
    enum Kind { ONE { int size() { int SECRET = 1; return SECRET; } }; abstract int size(); }

    public static class Words extends Mapper<LongWritable, Text, Text, IntWritable> {
        private final Text word = new Text();
        private final int step;
        public Words() { super(); int SECRET = Kind.ONE.size(); this.step = SECRET; }
        protected void map(LongWritable key, Text line, Context context) throws IOException, InterruptedException {
            word.set(cleanSECRET(line.toString() + "}"));
            context.write(word, new IntWritable(step));
        }
        private String cleanSECRET(String text) { return text.replace("}", ""); }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration()); // SECRET beside
        /* job.setCombinerClass(SECRET.class); */
        job.setMapperClass(Words.class);
        job.setReducerClass(Sum.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, new Path(INPUT));
        FileOutputFormat.setOutputPath(job, new Path("out"));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
