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
        ByteSink line = this.line;
        line.end = 0;
        lastUsed = this;
        int keyEnd = -1;
        int valueStart = -1;
        if (key != null && !(key instanceof NullWritable)) {
            append(line, key);
            keyEnd = line.end;
        }
        if (value != null && !(value instanceof NullWritable)) {
            if (keyEnd >= 0)
                line.write(separator, 0, separator.length);
            valueStart = line.end;
            append(line, value);
        } else if (keyEnd < 0)
            return;
        if (Engine.wantsLineSample())
            Engine.sampleLine(line.bytes, line.end, keyEnd, valueStart, separator, Fields.of(key), Fields.of(value));
        line.writeByte('\n');
        out.write(line.bytes, 0, line.end);
    }

    private static void append(ByteSink line, Object object) {
        if (object instanceof Text)
            line.write(((Text) object).getBytes(), 0, ((Text) object).getLength());
        else
            line.writeText(object.toString());
    }
}
