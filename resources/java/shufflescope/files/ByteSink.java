package shufflescope.files;

import java.io.OutputStream;
import java.util.Arrays;

/** A growing array as a stream. A DataOutputStream puts numbers straight into it, since every record needs that. */
public final class ByteSink extends OutputStream {
    public byte[] bytes;
    public int end;

    public ByteSink(int capacity) {
        bytes = new byte[capacity];
    }

    public void makeRoom(int count) {
        if (count > bytes.length - end)
            bytes = Arrays.copyOf(bytes, Math.max(end + count, bytes.length * 2));
    }

    @Override
    public void write(int value) {
        writeByte(value);
    }

    public native void writeByte(int value);

    @Override
    public native void write(byte[] from, int at, int count);
}
