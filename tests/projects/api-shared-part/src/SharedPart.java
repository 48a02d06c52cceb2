import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Once both fields of the value hold the same object, the store that readFields makes last wins. */
public class SharedPart {
    public static class Pair implements Writable {
        IntWritable first = new IntWritable();
        IntWritable second = new IntWritable();

        @Override
        public void write(DataOutput out) throws IOException {
            first.write(out);
            second.write(out);
        }

        @Override
        public void readFields(DataInput in) throws IOException {
            int early = in.readInt();
            second.set(in.readInt());
            first.set(early);
        }
    }

    public static class PairMapper extends Mapper<LongWritable, Text, Text, Pair> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] cells = line.toString().split(" ");
            Pair pair = new Pair();
            pair.first.set(Integer.parseInt(cells[0]));
            pair.second.set(Integer.parseInt(cells[1]));
            context.write(new Text(cells[0]), pair);
        }
    }

    public static class SharingReducer extends Reducer<Text, Pair, Text, Text> {
        @Override
        protected void reduce(Text key, Iterable<Pair> pairs, Context context) throws IOException, InterruptedException {
            for (Pair pair : pairs) {
                context.write(key, new Text(pair.first + " " + pair.second));
                pair.second = pair.first;
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setMapperClass(PairMapper.class);
        job.setReducerClass(SharingReducer.class);
        job.setMapOutputKeyClass(Text.class);
        job.setMapOutputValueClass(Pair.class);
        FileInputFormat.addInputPath(job, new Path("in"));
        FileOutputFormat.setOutputPath(job, new Path("out"));
        job.waitForCompletion(false);
    }
}
