package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.OutputStream;

public abstract class CompressionOutputStream extends OutputStream {
    protected final OutputStream out;

    protected CompressionOutputStream(OutputStream out) {
        this.out = out;
    }

    @Override
    public abstract void write(byte[] bytes, int at, int count) throws IOException;
    public abstract void finish() throws IOException;
    public abstract void resetState() throws IOException;

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        try {
            finish();
        } finally {
            out.close();
        }
    }
}
