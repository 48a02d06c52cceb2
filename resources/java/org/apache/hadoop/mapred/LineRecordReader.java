package org.apache.hadoop.mapred;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import shufflescope.hadoop.Lines;

public class LineRecordReader implements RecordReader<LongWritable, Text> {
    /** An older name, which an IDE offers first when it adds the import. */
    public static class LineReader extends org.apache.hadoop.util.LineReader {
        public LineReader(InputStream in, Configuration conf) throws IOException {
            super(in, conf);
        }

        public LineReader(InputStream in, Configuration conf, byte[] delimiter) throws IOException {
            super(in, conf, delimiter);
        }
    }

    private final Lines lines;

    public LineRecordReader(Configuration conf, FileSplit split) throws IOException {
        this(conf, split, null);
    }

    public LineRecordReader(Configuration conf, FileSplit split, byte[] delimiter) throws IOException {
        lines = new Lines(conf, split.getPath(), split.getStart(), split.getLength(), delimiter);
    }

    @Override
    public LongWritable createKey() {
        return new LongWritable();
    }

    @Override
    public Text createValue() {
        return new Text();
    }

    @Override
    public boolean next(LongWritable key, Text value) throws IOException {
        boolean hasLine = lines.next(value);
        key.set(lines.offset);
        return hasLine;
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
