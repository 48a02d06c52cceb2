package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import shufflescope.files.ByteSink;
import shufflescope.files.Bytes;

public class DataOutputBuffer extends DataOutputStream {
    private final ByteSink sink;

    public DataOutputBuffer() {
        this(32);
    }

    public DataOutputBuffer(int capacity) {
        super(new ByteSink(capacity));
        sink = (ByteSink) out;
    }

    public byte[] getData() {
        return sink.bytes;
    }

    public int getLength() {
        return sink.end;
    }

    public DataOutputBuffer reset() {
        written = 0;
        sink.end = 0;
        return this;
    }

    public void write(DataInput from, int count) throws IOException {
        sink.makeRoom(count);
        from.readFully(sink.bytes, sink.end, count);
        sink.end += count;
    }

    public void writeTo(OutputStream to) throws IOException {
        to.write(sink.bytes, 0, sink.end);
    }

    /** Overwrites four bytes that are there already. */
    public void writeInt(int value, int at) throws IOException {
        if (at + 4 > sink.end)
            throw new IllegalStateException();
        Bytes.put(sink.bytes, at, 4, value);
    }
}
