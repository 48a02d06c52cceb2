package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Gives the toString() of each key and value. */
public class SequenceFileAsTextInputFormat extends SequenceFileInputFormat<Text, Text> {
    private static final class AsText extends SequenceFileRecordReader<Text, Text> {
        private final SequenceFileRecordReader<Object, Object> records = new SequenceFileRecordReader<>();
        private final Text key = new Text();
        private final Text value = new Text();

        @Override
        public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
            records.initialize(split, context);
        }

        @Override
        public boolean nextKeyValue() throws IOException, InterruptedException {
            if (!records.nextKeyValue())
                return false;
            key.set(records.getCurrentKey().toString());
            value.set(records.getCurrentValue().toString());
            return true;
        }

        @Override
        public Text getCurrentKey() {
            return key;
        }

        @Override
        public Text getCurrentValue() {
            return value;
        }

        @Override
        public float getProgress() throws IOException {
            return records.getProgress();
        }

        @Override
        public void close() throws IOException {
            records.close();
        }
    }

    @Override
    public RecordReader<Text, Text> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException {
        return new AsText();
    }
}
