import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

public class Cuts {
    public static class Show extends Mapper<LongWritable, Text, LongWritable, Text> {
        @Override
        protected void setup(Context context) throws IOException, InterruptedException {
            context.write(null, new Text(context.getInputSplit().toString().replace("hdfs://localhost", "")));
        }
    }

    static int runs;

    static void run(String input, Class<? extends InputFormat> format, String... settings) throws Exception {
        Job job = Job.getInstance();
        for (int i = 0; i < settings.length; i += 2)
            job.getConfiguration().set(settings[i], settings[i + 1]);
        job.setInputFormatClass(format);
        job.setMapperClass(Show.class);
        job.setNumReduceTasks(0);
        FileInputFormat.setInputPaths(job, input);
        FileOutputFormat.setOutputPath(job, new Path("out"));
        job.waitForCompletion(false);
        System.out.println("-- run " + ++runs);
        FileSystem files = FileSystem.get(job.getConfiguration());
        for (org.apache.hadoop.fs.FileStatus part : files.globStatus(new Path("out/part*")))
            IOUtils.copyBytes(files.open(part.getPath()), System.out, 4096, false);
        files.delete(new Path("out"), true);
    }

    public static void main(String[] args) throws Exception {
        String most = FileInputFormat.SPLIT_MAXSIZE;
        for (String size : new String[] {"5", "8"})
            run("data/mixed.txt", TextInputFormat.class, most, size);
        for (String size : new String[] {"4", "7", "9"})
            run("data/marks.txt", TextInputFormat.class, most, size, "textinputformat.record.delimiter", "<#>");
        run("data/mixed.txt", TextInputFormat.class, LineRecordReader.MAX_LINE_LENGTH, "6");
        run("data/m{ixed,arks}.txt,data/small/c.txt", NLineInputFormat.class, NLineInputFormat.LINES_PER_MAP, "3");
        run("data/small", CombineTextInputFormat.class);
        run("data/small", CombineTextInputFormat.class, most, "12");
        run("data", TextInputFormat.class, FileInputFormat.INPUT_DIR_RECURSIVE, "true");
        run("data", TextInputFormat.class, FileInputFormat.INPUT_DIR_NONRECURSIVE_IGNORE_SUBDIRS, "true");
    }
}