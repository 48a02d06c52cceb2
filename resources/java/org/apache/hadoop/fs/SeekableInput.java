package org.apache.hadoop.fs;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import shufflescope.files.OpenFile;

/** What FileSystem.open reads through. */
final class SeekableInput extends BufferedInputStream implements Seekable {
    private final OpenFile file;

    SeekableInput(OpenFile file) {
        super(new InputStream() {
            @Override
            public int read() throws IOException {
                return file.read();
            }

            @Override
            public int read(byte[] into, int at, int count) throws IOException {
                return file.read(into, at, count);
            }

            @Override
            public int available() throws IOException {
                return file.available();
            }

            @Override
            public void close() {
                file.close();
            }
        }, 4096);
        this.file = file;
    }

    @Override
    public void seek(long position) throws IOException {
        if (position < 0)
            throw new EOFException("Cannot seek to a negative offset");
        file.position = position;
        pos = 0;
        count = 0;
        markpos = -1;
    }

    @Override
    public long getPos() {
        return file.position - (count - pos);
    }

    @Override
    public long skip(long distance) throws IOException {
        if (distance <= 0)
            return 0;
        seek(getPos() + distance);
        return distance;
    }
}
