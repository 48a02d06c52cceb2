package java.util.zip;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import shufflescope.files.Packer;
import shufflescope.files.Zlib;

public class GZIPOutputStream extends FilterOutputStream {
    private final Packer packer;
    private final boolean flushesAll;

    public GZIPOutputStream(OutputStream out) throws IOException {
        this(out, 512, false);
    }

    public GZIPOutputStream(OutputStream out, int bufferSize) throws IOException {
        this(out, bufferSize, false);
    }

    public GZIPOutputStream(OutputStream out, boolean flushesAll) throws IOException {
        this(out, 512, flushesAll);
    }

    public GZIPOutputStream(OutputStream out, int bufferSize, boolean flushesAll) throws IOException {
        super(out);
        if (bufferSize <= 0)
            throw new IllegalArgumentException("buffer size <= 0");
        packer = new Packer(out, Zlib.JAVA_GZIP);
        this.flushesAll = flushesAll;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int at, int count) throws IOException {
        packer.write(bytes, at, count);
    }

    public void finish() throws IOException {
        packer.finish();
    }

    @Override
    public void flush() throws IOException {
        if (flushesAll)
            packer.sync();
        out.flush();
    }

    @Override
    public void close() throws IOException {
        finish();
        super.close();
    }
}
