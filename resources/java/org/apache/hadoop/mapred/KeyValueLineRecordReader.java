package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import shufflescope.hadoop.Lines;

public class KeyValueLineRecordReader implements RecordReader<Text, Text> {
    private final Lines lines;
    private final Text line = new Text();
    private final byte separator;

    public KeyValueLineRecordReader(Configuration conf, FileSplit split) throws IOException {
        lines = new Lines(conf, split.getPath(), split.getStart(), split.getLength(), null);
        separator =
                (byte) conf
                        .get(org.apache.hadoop.mapreduce.lib.input.KeyValueLineRecordReader.KEY_VALUE_SEPARATOR, "\t")
                        .charAt(0);
    }

    public static int findSeparator(byte[] bytes, int start, int length, byte separator) {
        return org.apache.hadoop.mapreduce.lib.input.KeyValueLineRecordReader.findSeparator(
                bytes, start, length, separator);
    }

    @Override
    public Text createKey() {
        return new Text();
    }

    @Override
    public Text createValue() {
        return new Text();
    }

    @Override
    public boolean next(Text key, Text value) throws IOException {
        if (!lines.next(line))
            return false;
        org.apache.hadoop.mapreduce.lib.input.KeyValueLineRecordReader.setKeyValue(key, value, line.getBytes(),
                line.getLength(), findSeparator(line.getBytes(), 0, line.getLength(), separator));
        return true;
    }

    @Override
    public long getPos() throws IOException {
        return lines.position;
    }

    @Override
    public float getProgress() throws IOException {
        return lines.progress();
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
