package java.io;

import java.util.Objects;
import shufflescope.files.Bytes;

public abstract class InputStream implements Closeable {
    public InputStream() {
    }

    public abstract int read() throws IOException;

    public int read(byte[] into) throws IOException {
        return read(into, 0, into.length);
    }

    public int read(byte[] into, int at, int count) throws IOException {
        Bytes.checkRange(into.length, at, count);
        for (int done = 0; done < count; done++) {
            int next;
            try {
                next = read();
            } catch (IOException e) {
                if (done == 0)
                    throw e;
                return done;
            }
            if (next == -1)
                return done == 0 ? -1 : done;
            into[at + done] = (byte) next;
        }
        return count;
    }

    public byte[] readAllBytes() throws IOException {
        return readNBytes(Integer.MAX_VALUE);
    }

    public byte[] readNBytes(int count) throws IOException {
        if (count < 0)
            throw new IllegalArgumentException("len < 0");
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] piece = new byte[Math.min(count, 8192)];
        for (int got; count > 0 && (got = read(piece, 0, Math.min(count, piece.length))) >= 0; count -= got)
            all.write(piece, 0, got);
        return all.toByteArray();
    }

    public int readNBytes(byte[] into, int at, int count) throws IOException {
        Bytes.checkRange(into.length, at, count);
        int done = 0;
        for (int got; done < count && (got = read(into, at + done, count - done)) >= 0;)
            done += got;
        return done;
    }

    public long transferTo(OutputStream out) throws IOException {
        Objects.requireNonNull(out, "out");
        byte[] piece = new byte[8192];
        long done = 0;
        for (int got; (got = read(piece, 0, piece.length)) >= 0; done += got)
            out.write(piece, 0, got);
        return done;
    }

    public long skip(long count) throws IOException {
        byte[] piece = new byte[2048];
        long done = 0;
        for (int got; done < count && (got = read(piece, 0, (int) Math.min(count - done, piece.length))) >= 0;)
            done += got;
        return done;
    }

    public int available() throws IOException {
        return 0;
    }

    @Override
    public void close() throws IOException {
    }

    public void mark(int limit) {
    }

    public void reset() throws IOException {
        throw new IOException("mark/reset not supported");
    }

    public boolean markSupported() {
        return false;
    }
}
