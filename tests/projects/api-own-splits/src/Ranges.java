import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

public class Ranges {
    public static class Range extends InputSplit implements Writable {
        int from;
        int to;
        int unwritten;

        @Override
        public long getLength() {
            return to - from;
        }

        @Override
        public String[] getLocations() {
            return new String[0];
        }

        @Override
        public void write(DataOutput out) throws IOException {
            out.writeInt(from);
            out.writeInt(to);
        }

        @Override
        public void readFields(DataInput in) throws IOException {
            from = in.readInt();
            to = in.readInt();
        }
    }

    public static class Counting extends InputFormat<IntWritable, NullWritable> {
        @Override
        public List<InputSplit> getSplits(JobContext context) {
            List<InputSplit> splits = new ArrayList<>();
            for (int i = 1; i <= 3; i++) {
                Range range = new Range();
                range.from = 10 * i;
                range.to = 11 * i;
                range.unwritten = 1000;
                splits.add(range);
            }
            return splits;
        }

        @Override
        public RecordReader<IntWritable, NullWritable> createRecordReader(
                InputSplit split, TaskAttemptContext context) {
            return new RecordReader<IntWritable, NullWritable>() {
                Range range;
                int fetches;

                @Override
                public void initialize(InputSplit split, TaskAttemptContext context) {
                    range = (Range) split;
                }

                @Override
                public boolean nextKeyValue() {
                    return range.from++ < range.to;
                }

                @Override
                public IntWritable getCurrentKey() {
                    fetches++;
                    return new IntWritable(range.from + range.unwritten);
                }

                @Override
                public NullWritable getCurrentValue() {
                    fetches++;
                    return NullWritable.get();
                }

                @Override
                public float getProgress() {
                    return 0;
                }

                @Override
                public void close() {
                    System.out.println(fetches + " fetches");
                }
            };
        }
    }

    public static class Aside extends Mapper<IntWritable, NullWritable, IntWritable, NullWritable> {
        MultipleOutputs<IntWritable, NullWritable> unclosed;

        @Override
        protected void setup(Context context) throws IOException, InterruptedException {
            unclosed = new MultipleOutputs<>(context);
            unclosed.write(new IntWritable(1), NullWritable.get(), "lost/unclosed");
            try (DataOutputStream out = FileSystem.get(context.getConfiguration())
                                                .create(FileOutputFormat.getPathForWorkFile(context, "note", ".txt"))) {
                out.writeBytes("by hand\n");
            }
        }
    }

    public static class Named extends CombineFileRecordReaderWrapper<Text, Text> {
        public Named(CombineFileSplit split, TaskAttemptContext context, Integer index)
                throws IOException, InterruptedException {
            super(new KeyValueTextInputFormat(), split, context, index);
        }
    }

    public static class Packed extends CombineFileInputFormat<Text, Text> {
        @Override
        public RecordReader<Text, Text> createRecordReader(InputSplit split, TaskAttemptContext context)
                throws IOException {
            return new CombineFileRecordReader<>((CombineFileSplit) split, context, Named.class);
        }
    }

    public static class WithFile extends Mapper<Text, Text, Text, Text> {
        @Override
        protected void map(Text key, Text value, Context context) throws IOException, InterruptedException {
            context.write(
                    key, new Text(new Path(context.getConfiguration().get(MRJobConfig.MAP_INPUT_FILE)).getName()));
        }
    }

    public static void main(String[] args) throws Exception {
        Job first = Job.getInstance();
        first.setInputFormatClass(Counting.class);
        first.setMapperClass(Aside.class);
        first.setNumReduceTasks(0);
        FileOutputFormat.setOutputPath(first, new Path("numbers"));
        first.waitForCompletion(false);

        Job second = Job.getInstance();
        second.setInputFormatClass(Packed.class);
        second.setMapperClass(WithFile.class);
        second.setOutputKeyClass(Text.class);
        second.getConfiguration().set("mapred.textoutputformat.separator", " in ");
        FileInputFormat.addInputPath(second, new Path("numbers/[np]*"));
        FileOutputFormat.setOutputPath(second, new Path("named"));
        second.waitForCompletion(false);
    }
}