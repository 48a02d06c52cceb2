package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.fs.Seekable;

public abstract class CompressionInputStream extends InputStream implements Seekable {
    protected final InputStream in;

    protected CompressionInputStream(InputStream in) throws IOException {
        this.in = in;
    }

    @Override
    public abstract int read(byte[] into, int at, int count) throws IOException;
    public abstract void resetState() throws IOException;

    /** In the compressed bytes. */
    @Override
    public long getPos() throws IOException {
        return in instanceof Seekable ? ((Seekable) in).getPos() : 0;
    }

    @Override
    public void seek(long position) throws UnsupportedOperationException {
        throw new UnsupportedOperationException();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
