package java.io;

import java.util.Objects;
import shufflescope.files.Bytes;

public class StringReader extends Reader {
    private String text;
    private int at;
    private int mark;

    public StringReader(String text) {
        this.text = Objects.requireNonNull(text);
    }

    private int left() throws IOException {
        if (text == null)
            throw new IOException("Stream closed");
        return text.length() - at;
    }

    @Override
    public int read() throws IOException {
        return left() > 0 ? text.charAt(at++) : -1;
    }

    @Override
    public int read(char[] into, int intoAt, int count) throws IOException {
        int got = Math.min(left(), count);
        Bytes.checkRange(into.length, intoAt, count);
        text.getChars(at, at + got, into, intoAt);
        at += got;
        return got == 0 && count > 0 ? -1 : got;
    }

    @Override
    public long skip(long count) throws IOException {
        int skipped = left() == 0 ? 0 : (int) Math.max(-at, Math.min(count, left()));
        at += skipped;
        return skipped;
    }

    @Override
    public boolean ready() throws IOException {
        return left() >= 0;
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int limit) throws IOException {
        if (limit < 0)
            throw new IllegalArgumentException("Read-ahead limit < 0");
        left();
        mark = at;
    }

    @Override
    public void reset() throws IOException {
        left();
        at = mark;
    }

    @Override
    public void close() {
        text = null;
    }
}
