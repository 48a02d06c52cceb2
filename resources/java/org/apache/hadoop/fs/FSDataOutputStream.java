package org.apache.hadoop.fs;

import java.io.DataOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import shufflescope.runtime.Unsupported;

public class FSDataOutputStream extends DataOutputStream {
    private final Counter counter;

    public FSDataOutputStream(OutputStream out, FileSystem.Statistics statistics) {
        this(out, statistics, 0);
    }

    public FSDataOutputStream(OutputStream out, FileSystem.Statistics statistics, long position) {
        super(new Counter(out));
        counter = (Counter) this.out;
        counter.position = position;
    }

    public long getPos() {
        return counter.position;
    }

    public void hflush() throws IOException {
        flush();
    }

    public void hsync() throws IOException {
        flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }

    private static final class Counter extends FilterOutputStream {
        long position;

        Counter(OutputStream out) {
            super(out);
        }

        @Override
        public void write(int value) throws IOException {
            out.write(value);
            position++;
        }

        @Override
        public void write(byte[] bytes, int at, int count) throws IOException {
            out.write(bytes, at, count);
            position += count;
        }
    }

    @Override
    @Unsupported
    public native String toString();
}
