package org.apache.hadoop.fs;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import shufflescope.runtime.Unsupported;

public class FSDataInputStream extends DataInputStream implements Seekable {
    public FSDataInputStream(InputStream in) {
        super(in);
        if (!(in instanceof Seekable))
            throw new IllegalArgumentException(
                    in.getClass().getCanonicalName() + " is not an instance of Seekable or PositionedReadable");
    }

    @Override
    public void seek(long position) throws IOException {
        ((Seekable) in).seek(position);
    }

    @Override
    public long getPos() throws IOException {
        return ((Seekable) in).getPos();
    }

    /** These three leave the stream where it is. */
    public int read(long position, byte[] into, int at, int count) throws IOException {
        long before = getPos();
        seek(position);
        try {
            return read(into, at, count);
        } finally {
            seek(before);
        }
    }

    public void readFully(long position, byte[] into, int at, int count) throws IOException {
        for (int done = 0, got; done < count; done += got) {
            got = read(position + done, into, at + done, count - done);
            if (got < 0)
                throw new EOFException("End of file reached before reading fully.");
        }
    }

    public void readFully(long position, byte[] into) throws IOException {
        readFully(position, into, 0, into.length);
    }

    public InputStream getWrappedStream() {
        return in;
    }

    @Override
    @Unsupported
    public native String toString();
}
