import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.LineRecordReader;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.LineReader;

/** Lines that are too long, and delimiters that the end of a buffer or of a split cuts in two. */
public class LineLimits {
    static final String LONGEST = "mapreduce.input.linerecordreader.line.maxlength";
    static final String[] DELIMITERS = {null, "<>", "<<>", "aa", "<><;"};
    static final Configuration CONF = new Configuration();
    static final Path INPUT = new Path("in");

    static void store(String text) throws IOException {
        try (OutputStream out = FileSystem.get(CONF).create(INPUT)) {
            out.write(text.getBytes());
        }
    }

    static void readAtRandom(Random dice) throws IOException {
        String delimiter = DELIMITERS[dice.nextInt(DELIMITERS.length)];
        byte[] delimiterBytes = delimiter == null ? null : delimiter.getBytes();
        String text = "";
        while (text.length() < 40)
            text += dice.nextInt(8) > 0 ? "" + "ax<>;".charAt(dice.nextInt(5)) : delimiter == null ? "\r\n" : delimiter;
        int bufferBytes = 1 + dice.nextInt(8);
        int longest = dice.nextBoolean() ? 2 + dice.nextInt(10) : Integer.MAX_VALUE;

        Text line = new Text();
        LineReader own = new LineReader(new ByteArrayInputStream(text.getBytes()), bufferBytes, delimiterBytes);
        for (int used; (used = own.readLine(line, longest, longest)) > 0;)
            System.out.print(used + ":" + line + " ");

        store(text);
        CONF.setInt("io.file.buffer.size", bufferBytes);
        CONF.setInt(LONGEST, longest);
        int splitBytes = 3 + dice.nextInt(15);
        for (int start = 0; start < text.length(); start += splitBytes) {
            FileSplit split = new FileSplit(INPUT, start, Math.min(splitBytes, text.length() - start), (String[]) null);
            LineRecordReader reader = new LineRecordReader(CONF, split, delimiterBytes);
            System.out.print("/");
            for (LongWritable offset = new LongWritable(); reader.next(offset, line);)
                System.out.print(" " + offset + ":" + line);
            reader.close();
        }
        System.out.println();
    }

    public static void main(String[] args) throws Exception {
        Random dice = new Random(1);
        for (int round = 0; round < 250; round++)
            readAtRandom(dice);

        store("first\n" + "x".repeat(4090) + "\nlast\n");
        Job job = Job.getInstance();
        job.getConfiguration().setInt(LONGEST, 100);
        job.setNumReduceTasks(0);
        FileInputFormat.addInputPath(job, INPUT);
        FileInputFormat.setMaxInputSplitSize(job, 1000);
        FileOutputFormat.setOutputPath(job, new Path("out"));
        job.waitForCompletion(false);
        FileSystem.get(CONF).delete(INPUT, false);
    }
}
