package java.io;

import shufflescope.runtime.Host;

public class BufferedOutputStream extends FilterOutputStream {
    protected byte[] buf;
    protected int count;

    public BufferedOutputStream(OutputStream out) {
        this(out, 8192);
    }

    public BufferedOutputStream(OutputStream out, int capacity) {
        super(out);
        if (capacity <= 0)
            throw new IllegalArgumentException("Buffer size <= 0");
        buf = new byte[capacity];
    }

    private void drain() throws IOException {
        if (count > 0)
            out.write(buf, 0, count);
        count = 0;
    }

    @Override
    public void write(int value) throws IOException {
        if (count == buf.length)
            drain();
        buf[count++] = (byte) value;
    }

    @Override
    public void write(byte[] bytes, int at, int length) throws IOException {
        if (length > buf.length - count)
            drain();
        if (length >= buf.length) {
            out.write(bytes, at, length);
        } else {
            Host.copyArray(bytes, at, buf, count, length);
            count += length;
        }
    }

    @Override
    public void flush() throws IOException {
        drain();
        out.flush();
    }
}
