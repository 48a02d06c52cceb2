package shufflescope.files;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.zip.ZipException;

/**
 * Unpacks a stream, and any more of its kind that follow it. Its faults are worded as the format's reader words them.
 */
public final class Unpacker extends InputStream {
    private final InputStream in;
    private final int format;
    private final Zlib zlib;
    private final byte[] packed = new byte[4096];
    private int at;
    private int end;
    private boolean isBetweenStreams = true;
    private boolean hasEnded;
    private boolean isClosed;

    public Unpacker(InputStream in, int format) {
        this.in = Objects.requireNonNull(in);
        this.format = format;
        zlib = new Zlib(format, false);
    }

    /** Whether so many packed bytes are at hand, after reading more if need be. */
    private boolean has(int count) throws IOException {
        while (end - at < count) {
            System.arraycopy(packed, at, packed, 0, end -= at);
            at = 0;
            int got = in.read(packed, end, packed.length - end);
            if (got < 0)
                return false;
            end += got;
        }
        return true;
    }

    private boolean isAtGzip() throws IOException {
        return has(2) && Bytes.get(packed, at, 2) == 0x1f8b;
    }

    /** java.util.zip looks at the start at once. */
    public void checkStart() throws IOException {
        if (!has(2))
            throw new EOFException();
        if (!isAtGzip())
            throw new ZipException("Not in GZIP format");
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 255;
    }

    @Override
    public int read(byte[] into, int intoAt, int count) throws IOException {
        if (isClosed)
            throw new IOException("Stream closed");
        Bytes.checkRange(into.length, intoAt, count);
        if (count == 0)
            return 0;
        while (!hasEnded && !(isBetweenStreams && endsHere())) {
            boolean hasInput = has(1);
            step(into, intoAt, count);
            if (zlib.made > 0)
                return zlib.made;
            if (!hasInput && !zlib.hasEnded)
                throw new EOFException(format == Zlib.JAVA_GZIP ? "Unexpected end of ZLIB input stream"
                                                                : "Unexpected end of input stream");
        }
        return -1;
    }

    private boolean endsHere() throws IOException {
        // java.util.zip passes over whatever else follows a gzip stream.
        hasEnded = format == Zlib.JAVA_GZIP ? !isAtGzip() : !has(1);
        if (hasEnded)
            zlib.close();
        else if (format == Zlib.HADOOP_GZIP && has(10) && !isAtGzip())
            throw new IOException("not a gzip file");
        return hasEnded;
    }

    private void step(byte[] into, int intoAt, int count) throws IOException {
        try {
            zlib.step(packed, at, end - at, into, intoAt, count, Zlib.NO_FLUSH);
        } catch (ZipException e) {
            boolean isInTrailer = format != Zlib.ZLIB && e.getMessage().matches("incorrect (data|length) check");
            if (format == Zlib.JAVA_GZIP)
                throw isInTrailer ? new ZipException("Corrupt GZIP trailer") : e;
            throw new IOException(isInTrailer ? "gzip stream CRC failure" : e.getMessage());
        }
        at += zlib.used;
        isBetweenStreams = zlib.hasEnded;
    }

    @Override
    public int available() throws IOException {
        if (isClosed)
            throw new IOException("Stream closed");
        return hasEnded ? 0 : 1;
    }

    public void restart() {
        zlib.close();
        at = end;
        isBetweenStreams = true;
        hasEnded = false;
    }

    @Override
    public void close() throws IOException {
        zlib.close();
        isClosed = true;
        in.close();
    }
}
