package org.apache.hadoop.util;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataOutputBuffer;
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
                if (buffer[at++] == '\n' || at == end && !refill(true) || buffer[at] != '\n')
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
        DataOutputBuffer seen = new DataOutputBuffer();
        int size = delimiter.length;
        int ending = 0;
        int bufferStart = 0;
        while (ending == 0) {
            if (at >= end) {
                if (seen.getLength() > 0 && seen.getLength() >= maxBytes || !refill(false))
                    break;
                // The line grows by what the last buffer held, up to where a delimiter may have begun.
                extend(line, seen, bufferStart, seen.getLength() - begunDelimiter(seen), maxLength);
                bufferStart = seen.getLength();
            }
            byte next = buffer[at++];
            seen.write(next);
            if (next == delimiter[size - 1] && seen.getLength() >= size
                    && Bytes.compare(seen.getData(), seen.getLength() - size, size, delimiter, 0, size) == 0)
                ending = size;
        }
        // The start of a delimiter at the very end is part of the line, however long that is already.
        int begun = ending == 0 && end <= 0 ? begunDelimiter(seen) : 0;
        extend(line, seen, bufferStart, seen.getLength() - ending - begun, maxLength);
        line.append(delimiter, 0, begun);
        return seen.getLength();
    }

    /** What was held back from before `bufferStart` is a piece of its own. Text.getBytes() shows the pieces. */
    private static void extend(Text line, DataOutputBuffer seen, int bufferStart, int length, int maxLength) {
        for (int pieceEnd : new int[] {Math.min(bufferStart, length), length}) {
            int more = Math.min(pieceEnd, maxLength) - line.getLength();
            if (more > 0)
                line.append(seen.getData(), line.getLength(), more);
        }
    }

    private int begunDelimiter(DataOutputBuffer seen) {
        int count = Math.min(delimiter.length - 1, seen.getLength());
        while (count > 0 && Bytes.compare(seen.getData(), seen.getLength() - count, count, delimiter, 0, count) != 0)
            count--;
        return count;
    }
}
