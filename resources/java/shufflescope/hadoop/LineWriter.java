package shufflescope.hadoop;

import java.io.DataOutputStream;
import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import shufflescope.files.ByteSink;

/** Writes a key, a separator, a value and a line end. A null or a NullWritable is left out, with the separator. */
public final class LineWriter {
    public static final String SEPARATOR = "mapreduce.output.textoutputformat.separator";

    /** The one that has written last. The picture shows its line, so that no toString() runs twice. */
    static LineWriter lastUsed;

    final ByteSink line = new ByteSink(128);
    private final byte[] separator;

    public LineWriter(String separator) {
        this.separator = separator.getBytes();
    }

    public void write(DataOutputStream out, Object key, Object value) throws IOException {
        boolean hasKey = key != null && !(key instanceof NullWritable);
        boolean hasValue = value != null && !(value instanceof NullWritable);
        line.end = 0;
        lastUsed = this;
        if (hasKey)
            append(key);
        int keyEnd = hasKey ? line.end : -1;
        if (hasKey && hasValue)
            line.write(separator, 0, separator.length);
        int valueStart = hasValue ? line.end : -1;
        if (hasValue)
            append(value);
        if (hasKey || hasValue) {
            if (Engine.wantsLineSample())
                Engine.sampleLine(line.bytes, line.end, keyEnd, valueStart, separator, Fields.of(key), Fields.of(value));
            line.write('\n');
            out.write(line.bytes, 0, line.end);
        }
    }

    private void append(Object object) throws IOException {
        if (object instanceof Text)
            line.write(((Text) object).getBytes(), 0, ((Text) object).getLength());
        else {
            byte[] bytes = object.toString().getBytes();
            line.write(bytes, 0, bytes.length);
        }
    }
}
