package shufflescope.files;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;

/** Compresses what it is given. It never flushes or closes the stream that it writes to. */
public final class Packer {
    private final OutputStream out;
    private final Zlib zlib;
    private final byte[] packed = new byte[4096];
    private boolean isFinished;

    public Packer(OutputStream out, int format) {
        this.out = Objects.requireNonNull(out);
        zlib = new Zlib(format, true);
    }

    public void write(byte[] bytes, int at, int count) throws IOException {
        if (isFinished)
            throw new IOException("write beyond end of stream");
        Bytes.checkRange(bytes.length, at, count);
        // In pieces, since each step is charged for all that it is given.
        for (int end = at + count; at < end; at += zlib.used)
            step(bytes, at, Math.min(end - at, 16384), Zlib.NO_FLUSH);
    }

    private void step(byte[] bytes, int at, int count, int flush) throws IOException {
        zlib.step(bytes, at, count, packed, 0, packed.length, flush);
        if (zlib.made > 0)
            out.write(packed, 0, zlib.made);
    }

    /** Hands over enough that all so far can be unpacked. */
    public void sync() throws IOException {
        if (isFinished)
            return;
        do {
            step(packed, 0, 0, Zlib.SYNC);
        } while (zlib.made == packed.length);
    }

    public void finish() throws IOException {
        while (!isFinished) {
            step(packed, 0, 0, Zlib.FINISH);
            isFinished = zlib.hasEnded;
        }
        zlib.close();
    }

    public void restart() {
        zlib.close();
        isFinished = false;
    }
}
