package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Cuts each line at the first separator, which is a single byte. A line without one is all key. */
public class KeyValueLineRecordReader extends RecordReader<Text, Text> {
    public static final String KEY_VALUE_SEPARATOR = "mapreduce.input.keyvaluelinerecordreader.key.value.separator";
    public static final String KEY_VALUE_SEPERATOR = KEY_VALUE_SEPARATOR;
    private final LineRecordReader lines = new LineRecordReader();
    private final byte separator;
    private Text key;
    private Text value;

    public KeyValueLineRecordReader(Configuration conf) throws IOException {
        separator = (byte) conf.get(KEY_VALUE_SEPARATOR, "\t").charAt(0);
    }

    public Class getKeyClass() {
        return Text.class;
    }

    public static int findSeparator(byte[] bytes, int start, int length, byte separator) {
        for (int i = start; i < start + length; i++) {
            if (bytes[i] == separator)
                return i;
        }
        return -1;
    }

    public static void setKeyValue(Text key, Text value, byte[] line, int length, int separatorAt) {
        key.set(line, 0, separatorAt < 0 ? length : separatorAt);
        if (separatorAt < 0)
            value.set("");
        else
            value.set(line, separatorAt + 1, length - separatorAt - 1);
    }

    @Override
    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
        lines.initialize(split, context);
    }

    @Override
    public boolean nextKeyValue() throws IOException {
        if (!lines.nextKeyValue())
            return false;
        if (key == null) {
            key = new Text();
            value = new Text();
        }
        Text line = lines.getCurrentValue();
        setKeyValue(key, value, line.getBytes(), line.getLength(),
                findSeparator(line.getBytes(), 0, line.getLength(), separator));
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
        return lines.getProgress();
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
