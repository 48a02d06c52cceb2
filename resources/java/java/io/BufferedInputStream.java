package java.io;

import java.util.Arrays;
import shufflescope.files.Bytes;

public class BufferedInputStream extends FilterInputStream {
    protected byte[] buf;
    protected int count;
    protected int pos;
    protected int markpos = -1;
    protected int marklimit;

    public BufferedInputStream(InputStream in) {
        this(in, 8192);
    }

    public BufferedInputStream(InputStream in, int capacity) {
        super(in);
        if (capacity <= 0)
            throw new IllegalArgumentException("Buffer size <= 0");
        buf = new byte[capacity];
    }

    private InputStream source() throws IOException {
        if (in == null)
            throw new IOException("Stream closed");
        return in;
    }

    /** Reads more, and keeps what lies behind the mark for as long as it fits or was asked for. */
    private boolean refill() throws IOException {
        if (markpos == 0 && pos == buf.length && pos < marklimit)
            buf = Arrays.copyOf(buf, (int) Math.min(2L * pos, marklimit));
        else if (markpos == 0 && pos == buf.length)
            markpos = -1;
        if (markpos < 0) {
            pos = 0;
        } else if (pos == buf.length) {
            pos -= markpos;
            System.arraycopy(buf, markpos, buf, 0, pos);
            markpos = 0;
        }
        count = pos;
        count += Math.max(source().read(buf, pos, buf.length - pos), 0);
        return pos < count;
    }

    @Override
    public int read() throws IOException {
        return pos < count || refill() ? buf[pos++] & 255 : -1;
    }

    @Override
    public int read(byte[] into, int at, int wanted) throws IOException {
        source();
        Bytes.checkRange(into.length, at, wanted);
        int done = 0;
        while (done < wanted && (done == 0 || in.available() > 0)) {
            int got = readOnce(into, at + done, wanted - done);
            if (got <= 0)
                return done == 0 ? got : done;
            done += got;
        }
        return done;
    }

    private int readOnce(byte[] into, int at, int wanted) throws IOException {
        if (pos >= count && wanted >= buf.length && markpos < 0)
            return in.read(into, at, wanted);
        if (pos >= count && !refill())
            return -1;
        int got = Math.min(wanted, count - pos);
        System.arraycopy(buf, pos, into, at, got);
        pos += got;
        return got;
    }

    @Override
    public long skip(long distance) throws IOException {
        source();
        if (distance <= 0)
            return 0;
        if (pos >= count && markpos < 0)
            return in.skip(distance);
        if (pos >= count)
            refill();
        int skipped = (int) Math.min(distance, count - pos);
        pos += skipped;
        return skipped;
    }

    @Override
    public int available() throws IOException {
        return (int) Math.min((long) source().available() + count - pos, Integer.MAX_VALUE);
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int limit) {
        marklimit = limit;
        markpos = pos;
    }

    @Override
    public void reset() throws IOException {
        source();
        if (markpos < 0)
            throw new IOException("Resetting to invalid mark");
        pos = markpos;
    }

    @Override
    public void close() throws IOException {
        InputStream closing = in;
        in = null;
        count = 0;
        if (closing != null)
            closing.close();
    }
}
