package shufflescope.hadoop;

import java.io.DataOutputStream;
import java.io.IOException;
import shufflescope.files.ByteSink;

/** Writes what TextOutputFormat's writer would, but hands the stream many lines at a time. */
final class LineBatch {
    private static final int BYTES = 32768;

    private final DataOutputStream out;
    private final LineWriter writer;
    private final ByteSink lines = new ByteSink(256);

    LineBatch(DataOutputStream out, String separator) {
        this.out = out;
        writer = new LineWriter(separator);
    }

    void write(Object key, Object value) throws IOException {
        if (writer.append(lines, key, value) && lines.end >= BYTES)
            send();
    }

    void close() throws IOException {
        send();
        out.close();
    }

    private void send() throws IOException {
        out.write(lines.bytes, 0, lines.end);
        lines.end = 0;
    }
}
