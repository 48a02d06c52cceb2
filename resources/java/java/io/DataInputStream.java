package java.io;

import shufflescope.files.ByteSource;
import shufflescope.files.Bytes;

public class DataInputStream extends FilterInputStream implements DataInput {
    private final byte[] number = new byte[8];

    /** The same as `in`, if that is an array from which numbers can be taken without a copy. */
    private final ByteSource direct;

    public DataInputStream(InputStream in) {
        super(in);
        direct = in instanceof ByteSource ? (ByteSource) in : null;
    }

    @Override
    public final int read(byte[] into) throws IOException {
        return in.read(into, 0, into.length);
    }

    @Override
    public final int read(byte[] into, int at, int count) throws IOException {
        return in.read(into, at, count);
    }

    @Override
    public final void readFully(byte[] into) throws IOException {
        readFully(into, 0, into.length);
    }

    @Override
    public final void readFully(byte[] into, int at, int count) throws IOException {
        if ((at | count) < 0 || count > into.length - at)
            Bytes.checkRange(into.length, at, count);
        while (count > 0) {
            int got = in.read(into, at, count);
            if (got < 0)
                throw new EOFException();
            at += got;
            count -= got;
        }
    }

    @Override
    public final int skipBytes(int count) throws IOException {
        int done = 0;
        for (int got; done < count && (got = (int) in.skip(count - done)) > 0;)
            done += got;
        return done;
    }

    private long readNumber(int size) throws IOException {
        if (in == direct && direct.at + size <= direct.end)
            return Bytes.get(direct.bytes, (direct.at += size) - size, size);
        int got = in.read(number, 0, size);
        if (got < 0)
            throw new EOFException();
        if (got < size)
            readFully(number, got, size - got);
        return Bytes.get(number, 0, size);
    }

    @Override
    public final boolean readBoolean() throws IOException {
        return readByte() != 0;
    }

    @Override
    public final byte readByte() throws IOException {
        if (in == direct && direct.at < direct.end)
            return direct.bytes[direct.at++];
        int next = in.read();
        if (next < 0)
            throw new EOFException();
        return (byte) next;
    }

    @Override
    public final int readUnsignedByte() throws IOException {
        return readByte() & 255;
    }

    @Override
    public final short readShort() throws IOException {
        return (short) readNumber(2);
    }

    @Override
    public final int readUnsignedShort() throws IOException {
        return (int) readNumber(2);
    }

    @Override
    public final char readChar() throws IOException {
        return (char) readNumber(2);
    }

    @Override
    public final native int readInt() throws IOException;

    @Override
    public final native long readLong() throws IOException;

    @Override
    public final float readFloat() throws IOException {
        return Float.intBitsToFloat(readInt());
    }

    @Override
    public final double readDouble() throws IOException {
        return Double.longBitsToDouble(readLong());
    }

    @Override
    public final String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        int next;
        while ((next = in.read()) != -1 && next != '\n' && next != '\r')
            line.append((char) next);
        if (next == '\r') {
            int after = in.read();
            if (after != '\n' && after != -1) {
                if (!(in instanceof PushbackInputStream))
                    in = new PushbackInputStream(in);
                ((PushbackInputStream) in).unread(after);
            }
        }
        return next == -1 && line.length() == 0 ? null : line.toString();
    }

    @Override
    public final String readUTF() throws IOException {
        return readUTF(this);
    }

    public static final String readUTF(DataInput in) throws IOException {
        byte[] bytes = new byte[in.readUnsignedShort()];
        in.readFully(bytes, 0, bytes.length);
        return Bytes.fromModifiedUtf8(bytes, bytes.length);
    }
}
