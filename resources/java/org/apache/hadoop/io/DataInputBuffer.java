package org.apache.hadoop.io;

import java.io.DataInputStream;
import shufflescope.files.ByteSource;

public class DataInputBuffer extends DataInputStream {
    private final ByteSource source;

    public DataInputBuffer() {
        super(new ByteSource());
        source = (ByteSource) in;
    }

    public void reset(byte[] bytes, int count) {
        reset(bytes, 0, count);
    }

    public native void reset(byte[] bytes, int at, int count);

    public byte[] getData() {
        return source.bytes;
    }

    public int getPosition() {
        return source.at;
    }

    /** Where the data ends, which is its length only if it starts at 0. */
    public int getLength() {
        return source.end;
    }
}
