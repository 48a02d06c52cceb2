package java.io;

import shufflescope.files.Bytes;

public class PushbackInputStream extends FilterInputStream {
    protected byte[] buf;
    protected int pos;

    public PushbackInputStream(InputStream in) {
        this(in, 1);
    }

    public PushbackInputStream(InputStream in, int capacity) {
        super(in);
        if (capacity <= 0)
            throw new IllegalArgumentException("size <= 0");
        buf = new byte[capacity];
        pos = capacity;
    }

    private int held() throws IOException {
        if (in == null)
            throw new IOException("Stream closed");
        return buf.length - pos;
    }

    @Override
    public int read() throws IOException {
        return held() > 0 ? buf[pos++] & 255 : in.read();
    }

    @Override
    public int read(byte[] into, int at, int count) throws IOException {
        int own = Math.min(held(), count);
        Bytes.checkRange(into.length, at, count);
        System.arraycopy(buf, pos, into, at, own);
        pos += own;
        if (own == count)
            return own;
        int more = in.read(into, at + own, count - own);
        return more >= 0 ? own + more : own > 0 ? own : -1;
    }

    public void unread(int value) throws IOException {
        unread(new byte[] {(byte) value}, 0, 1);
    }

    public void unread(byte[] bytes) throws IOException {
        unread(bytes, 0, bytes.length);
    }

    public void unread(byte[] bytes, int at, int count) throws IOException {
        if (held() + count > buf.length)
            throw new IOException("Push back buffer is full");
        pos -= count;
        System.arraycopy(bytes, at, buf, pos, count);
    }

    @Override
    public int available() throws IOException {
        return (int) Math.min((long) held() + in.available(), Integer.MAX_VALUE);
    }

    @Override
    public long skip(long count) throws IOException {
        int own = (int) Math.max(0, Math.min(held(), count));
        pos += own;
        return count > own ? own + in.skip(count - own) : own;
    }

    @Override
    public boolean markSupported() {
        return false;
    }

    @Override
    public void mark(int limit) {
    }

    @Override
    public void reset() throws IOException {
        throw new IOException("mark/reset not supported");
    }

    @Override
    public void close() throws IOException {
        if (in != null)
            in.close();
        in = null;
    }
}
