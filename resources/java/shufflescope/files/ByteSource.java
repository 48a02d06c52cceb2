package shufflescope.files;

import java.io.InputStream;
import shufflescope.runtime.Host;

/** A part of an array as a stream. A DataInputStream takes numbers straight from it, since every record needs that. */
public final class ByteSource extends InputStream {
    public byte[] bytes = new byte[0];
    public int at;
    public int end;
    public int mark;

    @Override
    public int read() {
        return at < end ? bytes[at++] & 255 : -1;
    }

    @Override
    public int read(byte[] into, int intoAt, int count) {
        if (at >= end)
            return -1;
        if (count > end - at)
            count = end - at;
        Host.copyArray(bytes, at, into, intoAt, count);
        at += count;
        return count;
    }

    @Override
    public long skip(long count) {
        int skipped = (int) Math.max(0, Math.min(count, end - at));
        at += skipped;
        return skipped;
    }

    @Override
    public int available() {
        return end - at;
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int limit) {
        mark = at;
    }

    @Override
    public void reset() {
        at = mark;
    }
}
