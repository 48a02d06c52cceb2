package java.io;

import java.util.Arrays;
import shufflescope.files.OpenFile;

public class RandomAccessFile implements DataOutput, DataInput, Closeable {
    private final OpenFile file;
    private final boolean isWritable;
    private final DataInputStream in = new DataInputStream(new InputStream() {
        @Override
        public int read() throws IOException {
            return RandomAccessFile.this.read();
        }

        @Override
        public int read(byte[] into, int at, int count) throws IOException {
            return RandomAccessFile.this.read(into, at, count);
        }
    });
    private final DataOutputStream out = new DataOutputStream(new OutputStream() {
        @Override
        public void write(int value) throws IOException {
            RandomAccessFile.this.write(value);
        }

        @Override
        public void write(byte[] bytes, int at, int count) throws IOException {
            RandomAccessFile.this.write(bytes, at, count);
        }
    });

    public RandomAccessFile(String path, String mode) throws FileNotFoundException {
        this(new File(path), mode);
    }

    public RandomAccessFile(File path, String mode) throws FileNotFoundException {
        if (!Arrays.asList("r", "rw", "rws", "rwd").contains(mode))
            throw new IllegalArgumentException(
                    "Illegal mode \"" + mode + "\" must be one of \"r\", \"rw\", \"rws\", or \"rwd\"");
        isWritable = !mode.equals("r");
        file = isWritable ? OpenFile.toWrite(path.getPath()) : OpenFile.toRead(path.getPath());
    }

    public long getFilePointer() throws IOException {
        return file.position;
    }

    public void seek(long position) throws IOException {
        if (position < 0)
            throw new IOException("Negative seek offset");
        file.position = position;
    }

    public long length() throws IOException {
        return file.length();
    }

    public void setLength(long length) throws IOException {
        if (!isWritable || length < 0)
            throw new IOException("Invalid argument");
        file.setLength(length);
        file.position = Math.min(file.position, length);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    public int read() throws IOException {
        return file.read();
    }

    public int read(byte[] into) throws IOException {
        return file.read(into, 0, into.length);
    }

    public int read(byte[] into, int at, int count) throws IOException {
        return file.read(into, at, count);
    }

    @Override
    public int skipBytes(int count) throws IOException {
        if (count <= 0)
            return 0;
        long before = file.position;
        file.position = Math.min(before + count, file.length());
        return (int) (file.position - before);
    }

    @Override
    public final String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        int next;
        while ((next = read()) != -1 && next != '\n' && next != '\r')
            line.append((char) next);
        long end = file.position;
        if (next == '\r' && read() != '\n')
            file.position = end;
        return next == -1 && line.length() == 0 ? null : line.toString();
    }

    @Override
    public final void readFully(byte[] into) throws IOException {
        in.readFully(into);
    }

    @Override
    public final void readFully(byte[] into, int at, int count) throws IOException {
        in.readFully(into, at, count);
    }

    @Override
    public final boolean readBoolean() throws IOException {
        return in.readBoolean();
    }

    @Override
    public final byte readByte() throws IOException {
        return in.readByte();
    }

    @Override
    public final int readUnsignedByte() throws IOException {
        return in.readUnsignedByte();
    }

    @Override
    public final short readShort() throws IOException {
        return in.readShort();
    }

    @Override
    public final int readUnsignedShort() throws IOException {
        return in.readUnsignedShort();
    }

    @Override
    public final char readChar() throws IOException {
        return in.readChar();
    }

    @Override
    public final int readInt() throws IOException {
        return in.readInt();
    }

    @Override
    public final long readLong() throws IOException {
        return in.readLong();
    }

    @Override
    public final float readFloat() throws IOException {
        return in.readFloat();
    }

    @Override
    public final double readDouble() throws IOException {
        return in.readDouble();
    }

    @Override
    public final String readUTF() throws IOException {
        return in.readUTF();
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        write(bytes, 0, bytes.length);
    }

    @Override
    public void write(byte[] bytes, int at, int count) throws IOException {
        if (!isWritable && count > 0)
            throw new IOException("Bad file descriptor");
        file.write(bytes, at, count);
    }

    @Override
    public final void writeBoolean(boolean value) throws IOException {
        out.writeBoolean(value);
    }

    @Override
    public final void writeByte(int value) throws IOException {
        out.writeByte(value);
    }

    @Override
    public final void writeShort(int value) throws IOException {
        out.writeShort(value);
    }

    @Override
    public final void writeChar(int value) throws IOException {
        out.writeChar(value);
    }

    @Override
    public final void writeInt(int value) throws IOException {
        out.writeInt(value);
    }

    @Override
    public final void writeLong(long value) throws IOException {
        out.writeLong(value);
    }

    @Override
    public final void writeFloat(float value) throws IOException {
        out.writeFloat(value);
    }

    @Override
    public final void writeDouble(double value) throws IOException {
        out.writeDouble(value);
    }

    @Override
    public final void writeBytes(String value) throws IOException {
        out.writeBytes(value);
    }

    @Override
    public final void writeChars(String value) throws IOException {
        out.writeChars(value);
    }

    @Override
    public final void writeUTF(String value) throws IOException {
        out.writeUTF(value);
    }
}
