package shufflescope.hadoop;

import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.io.Text;
import shufflescope.files.ByteSink;

/** Writes a key, a separator, a value and a line end. A null or a NullWritable is left out, with the separator. */
public final class LineWriter {
    public static final String SEPARATOR = "mapreduce.output.textoutputformat.separator";

    /** The one that has written last. The picture shows its line, so that no toString() runs twice. */
    static LineWriter lastUsed;

    final ByteSink line = new ByteSink(128);
    private final byte[] separator;

    /** Within the last line, or -1 if it lacks that side. */
    private int keyEnd;
    private int valueStart;

    public LineWriter(String separator) {
        this.separator = separator.getBytes();
    }

    public void write(DataOutputStream out, Object key, Object value) throws IOException {
        line.end = 0;
        lastUsed = this;
        if (!append(line, key, value))
            return;
        if (Engine.wantsLineSample())
            Engine.sampleLine(line.bytes, line.end - 1, keyEnd, valueStart, separator, Fields.of(key), Fields.of(value));
        out.write(line.bytes, 0, line.end);
    }

    /** Adds the line to `sink`, unless it would have neither key nor value. */
    native boolean append(ByteSink sink, Object key, Object value);

    /** For append: the String or the bytes of an object that it does not know. */
    private static Object textOf(Object object) {
        return object instanceof Text ? Arrays.copyOf(((Text) object).getBytes(), ((Text) object).getLength())
                                      : object.toString();
    }
}
