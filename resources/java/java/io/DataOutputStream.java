package java.io;

import shufflescope.files.ByteSink;
import shufflescope.files.Bytes;

public class DataOutputStream extends FilterOutputStream implements DataOutput {
    protected int written;
    private final byte[] number = new byte[8];

    /** The same as `out`, if that is an array into which numbers can be put without a copy. */
    private final ByteSink direct;

    public DataOutputStream(OutputStream out) {
        super(out);
        direct = out instanceof ByteSink ? (ByteSink) out : null;
    }

    private void writeNumber(long value, int size) throws IOException {
        Bytes.put(number, 0, size, value);
        send(number, 0, size);
    }

    private void send(byte[] bytes, int at, int count) throws IOException {
        out.write(bytes, at, count);
        if ((written += count) < 0)
            written = Integer.MAX_VALUE;
    }

    @Override
    public void write(int value) throws IOException {
        writeByte(value);
    }

    @Override
    public void write(byte[] bytes, int at, int count) throws IOException {
        out.write(bytes, at, count);
        if ((written += count) < 0)
            written = Integer.MAX_VALUE;
    }

    @Override
    public final void writeBoolean(boolean value) throws IOException {
        writeByte(value ? 1 : 0);
    }

    @Override
    public final void writeByte(int value) throws IOException {
        out.write(value);
        if (++written < 0)
            written = Integer.MAX_VALUE;
    }

    @Override
    public final void writeShort(int value) throws IOException {
        writeNumber(value, 2);
    }

    @Override
    public final void writeChar(int value) throws IOException {
        writeShort(value);
    }

    @Override
    public final native void writeInt(int value) throws IOException;

    @Override
    public final native void writeLong(long value) throws IOException;

    @Override
    public final void writeFloat(float value) throws IOException {
        writeInt(Float.floatToIntBits(value));
    }

    @Override
    public final void writeDouble(double value) throws IOException {
        writeLong(Double.doubleToLongBits(value));
    }

    @Override
    public final void writeBytes(String text) throws IOException {
        for (int i = 0; i < text.length(); i++)
            writeByte((byte) text.charAt(i));
    }

    @Override
    public final void writeChars(String text) throws IOException {
        for (int i = 0; i < text.length(); i++)
            writeShort(text.charAt(i));
    }

    @Override
    public final void writeUTF(String text) throws IOException {
        byte[] bytes = Bytes.toModifiedUtf8(text);
        if (bytes.length > 65537)
            throw new UTFDataFormatException("encoded string (" + text.substring(0, 8) + "..."
                    + text.substring(text.length() - 8) + ") too long: " + (bytes.length - 2) + " bytes");
        send(bytes, 0, bytes.length);
    }

    public final int size() {
        return written;
    }
}
