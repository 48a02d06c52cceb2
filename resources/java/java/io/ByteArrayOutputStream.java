package java.io;

import java.nio.charset.Charset;
import java.util.Arrays;
import shufflescope.files.Bytes;
import shufflescope.runtime.Host;

public class ByteArrayOutputStream extends OutputStream {
    protected byte[] buf;
    protected int count;

    public ByteArrayOutputStream() {
        this(32);
    }

    public ByteArrayOutputStream(int capacity) {
        if (capacity < 0)
            throw new IllegalArgumentException("Negative initial size: " + capacity);
        buf = new byte[capacity];
    }

    private void grow(int more) {
        buf = Arrays.copyOf(buf, Math.max(count + more, buf.length * 2));
    }

    @Override
    public void write(int value) {
        if (count == buf.length)
            grow(1);
        buf[count++] = (byte) value;
    }

    @Override
    public void write(byte[] bytes, int at, int length) {
        if ((at | length) < 0 || length > bytes.length - at)
            Bytes.checkRange(bytes.length, at, length);
        if (length > buf.length - count)
            grow(length);
        Host.copyArray(bytes, at, buf, count, length);
        count += length;
    }

    public void writeBytes(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    public void writeTo(OutputStream out) throws IOException {
        out.write(buf, 0, count);
    }

    public void reset() {
        count = 0;
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(buf, count);
    }

    public int size() {
        return count;
    }

    @Override
    public String toString() {
        return new String(buf, 0, count);
    }

    public String toString(String charset) throws UnsupportedEncodingException {
        return new String(buf, 0, count, charset);
    }

    public String toString(Charset charset) {
        return new String(buf, 0, count, charset);
    }
}
