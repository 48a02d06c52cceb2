package shufflescope.hadoop;

import java.io.DataOutputStream;
import java.io.IOException;
import org.apache.hadoop.mapreduce.Counter;
import shufflescope.files.ByteSink;

/** Holds what TextOutputFormat's writer would write, so that the stream gets many lines at a time. */
final class LineBatch {
    private final DataOutputStream out;
    private final LineWriter writer;
    private final ByteSink lines = new ByteSink(256);
    private final Counter records;

    LineBatch(DataOutputStream out, String separator, Counter records) {
        this.out = out;
        this.records = records;
        writer = new LineWriter(separator);
    }

    void close() throws IOException {
        send();
        out.close();
    }

    void send() throws IOException {
        out.write(lines.bytes, 0, lines.end);
        lines.end = 0;
    }
}
