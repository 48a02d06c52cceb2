package org.apache.hadoop.util;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import shufflescope.files.Bytes;

/** Reads lines of bytes, which end in LF, CR or CR LF unless another delimiter is given. */
public class LineReader implements Closeable {
    private final InputStream in;
    private final byte[] delimiter;
    private final byte[] buffer;
    private int at;
    private int end;

    public LineReader(InputStream in) {
        this(in, 65536);
    }

    public LineReader(InputStream in, int bufferSize) {
        this(in, bufferSize, null);
    }

    public LineReader(InputStream in, Configuration conf) throws IOException {
        this(in, conf, null);
    }

    public LineReader(InputStream in, byte[] delimiter) {
        this(in, 65536, delimiter);
    }

    public LineReader(InputStream in, Configuration conf, byte[] delimiter) throws IOException {
        this(in, conf.getInt("io.file.buffer.size", 65536), delimiter);
    }

    public LineReader(InputStream in, int bufferSize, byte[] delimiter) {
        this.in = in;
        this.delimiter = delimiter;
        buffer = new byte[bufferSize];
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    protected int fillBuffer(InputStream in, byte[] buffer, boolean isInDelimiter) throws IOException {
        return in.read(buffer);
    }

    /** Tells a subclass that the last buffer did not end inside a delimiter after all. */
    protected void unsetNeedAdditionalRecordAfterSplit() {}

    protected int getBufferPosn() {
        return at;
    }

    protected int getBufferSize() {
        return buffer.length;
    }

    public int readLine(Text line) throws IOException {
        return readLine(line, Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    public int readLine(Text line, int maxLength) throws IOException {
        return readLine(line, maxLength, Integer.MAX_VALUE);
    }

    /**
     * Gives the bytes used up, with the delimiter: 0 at the end. `maxBytes` is looked at only when the buffer runs
     * out.
     */
    public int readLine(Text line, int maxLength, int maxBytes) throws IOException {
        int used = readBufferedLine(line, maxLength);
        if (used > 0)
            return used;
        line.clear();
        if (delimiter != null)
            return readDelimited(line, maxLength, maxBytes);
        while (at < end || refill(false)) {
            int stop = Bytes.lineEnd(buffer, at, end);
            int count = stop - at;
            int kept = count <= maxLength - used ? count : maxLength - used;
            if (kept > 0)
                line.append(buffer, at, kept);
            used += count;
            at = stop;
            if (at < end) {
                if (buffer[at++] == '\n')
                    return used + 1;
                // After a CR, an LF may follow in the next buffer. If Hadoop stops here, it does not count the CR.
                if (at == end && used >= maxBytes)
                    return used;
                if (at == end && !refill(true) || buffer[at] != '\n')
                    return used + 1;
                at++;
                return used + 2;
            }
            if (used >= maxBytes)
                break;
        }
        return used;
    }

    /** The usual case of readLine: a whole line is in the buffer, and fits the Text. In any other it gives 0. */
    private native int readBufferedLine(Text line, int maxLength);

    private boolean refill(boolean isInDelimiter) throws IOException {
        at = 0;
        end = fillBuffer(in, buffer, isInDelimiter);
        return end > 0;
    }

    private int readDelimited(Text line, int maxLength, int maxBytes) throws IOException {
        int used = 0;
        int room = maxLength;
        // How many bytes at the end of the last buffer may be the start of a delimiter.
        int held = 0;
        do {
            if (at >= end && !refill(held > 0)) {
                line.append(delimiter, 0, held);
                return used;
            }
            int from = at;
            int matched = passDelimiter(held);
            used += at - from;
            if (at - from >= matched) {
                // The held bytes were text after all. On Hadoop they do not count against `maxLength`.
                line.append(delimiter, 0, held);
                if (held > 0)
                    unsetNeedAdditionalRecordAfterSplit();
                int kept = Math.max(0, Math.min(at - from - matched, room));
                line.append(buffer, from, kept);
                room -= kept;
            }
            if (matched == delimiter.length)
                return used;
            held = matched;
        } while (used - held < maxBytes);
        return used - held;
    }

    /**
     * Moves past the next delimiter, or to the buffer's end, and gives the number of the delimiter's bytes before that
     * place. If the `held` bytes start none, Hadoop does not look for one that starts later among them.
     */
    private int passDelimiter(int held) {
        for (int known = held; at < end; known = 0) {
            int count = Math.min(delimiter.length - known, end - at);
            if (buffer[at] == delimiter[known] && Bytes.compare(buffer, at, count, delimiter, known, count) == 0) {
                at += count;
                return known + count;
            }
            if (known == 0)
                at++;
        }
        return 0;
    }
}
