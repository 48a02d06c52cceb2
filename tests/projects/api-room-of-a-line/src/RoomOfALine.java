import java.io.IOException;
import java.io.OutputStream;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** The array of a line's Text grows with each piece that is read, and getBytes() shows how long it has become. */
public class RoomOfALine {
    public static class RoomMapper extends Mapper<LongWritable, Text, LongWritable, IntWritable> {
        private int room;

        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            if (line.getBytes().length != room)
                context.write(offset, new IntWritable(room = line.getBytes().length));
        }
    }

    static void run(String name, String lineEnd, int splitBytes, String... settings) throws Exception {
        Configuration conf = new Configuration();
        for (int i = 0; i < settings.length; i += 2)
            conf.set(settings[i], settings[i + 1]);
        Path input = new Path("in/" + name);
        Random dice = new Random(name.hashCode());
        OutputStream file = FileSystem.get(conf).create(input);
        try (OutputStream out = name.endsWith(".gz") ? new GZIPOutputStream(file) : file) {
            for (double longest = 75; longest < 7500; longest *= 1.05) {
                for (int left = dice.nextInt((int) longest); left > 0; left--)
                    out.write("abcdefgh<>".charAt(dice.nextInt(10)));
                out.write(lineEnd.getBytes());
            }
        }
        Job job = Job.getInstance(conf);
        job.setMapperClass(RoomMapper.class);
        job.setNumReduceTasks(0);
        FileInputFormat.addInputPath(job, input);
        FileInputFormat.setMaxInputSplitSize(job, splitBytes);
        FileOutputFormat.setOutputPath(job, new Path("out/" + name));
        job.waitForCompletion(false);
        FileSystem.get(conf).delete(input, false);
    }

    public static void main(String[] args) throws Exception {
        String delimiter = "textinputformat.record.delimiter";
        run("splits", "\n", 9001);
        run("small-buffer", "\r\n", 30000, "io.file.buffer.size", "14");
        run("delimiter", "<>;", 12000, delimiter, "<>;", "io.file.buffer.size", "5");
        run("packed.gz", "\n", 1 << 20);
    }
}
