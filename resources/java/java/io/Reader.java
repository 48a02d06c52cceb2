package java.io;

import java.util.Objects;

public abstract class Reader implements Closeable {
    protected Object lock;

    protected Reader() {
        lock = this;
    }

    protected Reader(Object lock) {
        this.lock = Objects.requireNonNull(lock);
    }

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) == -1 ? -1 : one[0];
    }

    public int read(char[] into) throws IOException {
        return read(into, 0, into.length);
    }

    public abstract int read(char[] into, int at, int count) throws IOException;

    public long skip(long count) throws IOException {
        if (count < 0)
            throw new IllegalArgumentException("skip value is negative");
        char[] piece = new char[(int) Math.min(count, 8192)];
        long done = 0;
        for (int got; done < count && (got = read(piece, 0, (int) Math.min(count - done, piece.length))) >= 0;)
            done += got;
        return done;
    }

    public long transferTo(Writer out) throws IOException {
        char[] piece = new char[8192];
        long done = 0;
        for (int got; (got = read(piece, 0, piece.length)) >= 0; done += got)
            out.write(piece, 0, got);
        return done;
    }

    public boolean ready() throws IOException {
        return false;
    }

    public boolean markSupported() {
        return false;
    }

    public void mark(int limit) throws IOException {
        throw new IOException("mark() not supported");
    }

    public void reset() throws IOException {
        throw new IOException("reset() not supported");
    }

    @Override
    public abstract void close() throws IOException;
}
