package java.io;

import java.util.Arrays;
import shufflescope.files.Bytes;
import shufflescope.runtime.Host;

public class ByteArrayInputStream extends InputStream {
    protected byte[] buf;
    protected int pos;
    protected int mark;
    protected int count;

    public ByteArrayInputStream(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public ByteArrayInputStream(byte[] bytes, int at, int length) {
        buf = bytes;
        pos = at;
        mark = at;
        count = Math.min(at + length, bytes.length);
    }

    @Override
    public int read() {
        return pos < count ? buf[pos++] & 255 : -1;
    }

    @Override
    public int read(byte[] into, int at, int length) {
        if ((at | length) < 0 || length > into.length - at)
            Bytes.checkRange(into.length, at, length);
        if (pos >= count)
            return -1;
        if (length > count - pos)
            length = count - pos;
        Host.copyArray(buf, pos, into, at, length);
        pos += length;
        return length;
    }

    @Override
    public byte[] readAllBytes() {
        byte[] rest = Arrays.copyOfRange(buf, pos, count);
        pos = count;
        return rest;
    }

    @Override
    public long skip(long length) {
        long skipped = length < count - pos ? Math.max(length, 0) : count - pos;
        pos += (int) skipped;
        return skipped;
    }

    @Override
    public int available() {
        return count - pos;
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int limit) {
        mark = pos;
    }

    @Override
    public void reset() {
        pos = mark;
    }
}
