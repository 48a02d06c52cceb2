package java.io;

import shufflescope.files.Bytes;

public abstract class OutputStream implements Closeable, Flushable {
    public OutputStream() {
    }

    public abstract void write(int value) throws IOException;

    public void write(byte[] bytes) throws IOException {
        write(bytes, 0, bytes.length);
    }

    public void write(byte[] bytes, int at, int count) throws IOException {
        Bytes.checkRange(bytes.length, at, count);
        for (int i = 0; i < count; i++)
            write(bytes[at + i]);
    }

    @Override
    public void flush() throws IOException {
    }

    @Override
    public void close() throws IOException {
    }
}
