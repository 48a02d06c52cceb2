package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import shufflescope.hadoop.Lines;

/** The key is the line's place in its file, in bytes. Key and value are each one object, filled again and again. */
public class LineRecordReader extends RecordReader<LongWritable, Text> {
    public static final String MAX_LINE_LENGTH = Lines.LONGEST;
    private final byte[] delimiter;
    private Lines lines;
    private LongWritable key;
    private Text value;

    public LineRecordReader() {
        this(null);
    }

    public LineRecordReader(byte[] delimiter) {
        this.delimiter = delimiter;
    }

    @Override
    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
        FileSplit part = (FileSplit) split;
        lines = new Lines(context.getConfiguration(), part.getPath(), part.getStart(), part.getLength(), delimiter);
    }

    @Override
    public boolean nextKeyValue() throws IOException {
        if (key == null) {
            key = new LongWritable();
            value = new Text();
        }
        // After a line that is skipped as too long, this is still where that one starts.
        key.set(lines.position);
        if (lines.next(value, true))
            return true;
        key = null;
        value = null;
        return false;
    }

    @Override
    public LongWritable getCurrentKey() {
        return key;
    }

    @Override
    public Text getCurrentValue() {
        return value;
    }

    @Override
    public float getProgress() throws IOException {
        return lines == null ? 0 : lines.progress();
    }

    @Override
    public void close() throws IOException {
        if (lines != null)
            lines.close();
    }
}
