package java.io;

import shufflescope.files.Bytes;

/** It holds back as much as Java's does, so a program that forgets to close it loses the same text. */
public class BufferedWriter extends Writer {
    private Writer out;
    private final char[] buffer;
    private int held;

    public BufferedWriter(Writer out) {
        this(out, 8192);
    }

    public BufferedWriter(Writer out, int capacity) {
        super(out);
        if (capacity <= 0)
            throw new IllegalArgumentException("Buffer size <= 0");
        this.out = out;
        buffer = new char[capacity];
    }

    private void checkOpen() throws IOException {
        if (out == null)
            throw new IOException("Stream closed");
    }

    private void drain() throws IOException {
        checkOpen();
        if (held > 0)
            out.write(buffer, 0, held);
        held = 0;
    }

    @Override
    public void write(int unit) throws IOException {
        if (out == null || held == buffer.length)
            drain();
        buffer[held++] = (char) unit;
    }

    @Override
    public void write(char[] chars, int at, int count) throws IOException {
        checkOpen();
        Bytes.checkRange(chars.length, at, count);
        if (count < buffer.length) {
            hold(new String(chars, at, count), 0, count);
        } else {
            drain();
            out.write(chars, at, count);
        }
    }

    @Override
    public void write(String text, int at, int count) throws IOException {
        checkOpen();
        hold(text, at, at + count);
    }

    private void hold(String text, int at, int end) throws IOException {
        while (at < end) {
            int count = Math.min(end - at, buffer.length - held);
            text.getChars(at, at + count, buffer, held);
            at += count;
            held += count;
            if (held == buffer.length)
                drain();
        }
    }

    public void newLine() throws IOException {
        write("\n");
    }

    @Override
    public void flush() throws IOException {
        drain();
        out.flush();
    }

    @Override
    public void close() throws IOException {
        if (out == null)
            return;
        try (Writer closing = out) {
            drain();
        } finally {
            out = null;
        }
    }
}
