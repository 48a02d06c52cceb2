package shufflescope.files;

import java.io.FileNotFoundException;
import java.io.IOException;

/** A file of the private file system that a stream holds. It can be read even after it is moved or deleted. */
public final class OpenFile {
    private final int number;
    public long position;

    /** There must be a file at `path`. */
    public OpenFile(String path) {
        number = open(path);
    }

    /** As java.io opens a file to read it. */
    public static OpenFile toRead(String path) throws FileNotFoundException {
        if (path.isEmpty() || Disk.find(path, Disk.READ) != Disk.FILE)
            throw notFound(path);
        return new OpenFile(path);
    }

    /** As java.io opens a file to write it: it is made if it is missing, but its folder is not. */
    public static OpenFile toWrite(String path) throws FileNotFoundException {
        if (path.isEmpty()
                || Disk.kind(path) != Disk.FILE && !(Disk.kind(Disk.parent(path)) == Disk.FOLDER && Disk.create(path)))
            throw notFound(path);
        return new OpenFile(path);
    }

    private static FileNotFoundException notFound(String path) {
        return new FileNotFoundException(path + " (" + faultAt(path) + ")");
    }

    /** Linux's words for why no file can be opened at a path. */
    public static String faultAt(String path) {
        if (path.isEmpty())
            return "No such file or directory";
        if (Disk.kind(path) == Disk.FOLDER)
            return "Is a directory";
        String above = Disk.parent(path);
        while (Disk.kind(above) == Disk.NONE)
            above = Disk.parent(above);
        return Disk.kind(above) == Disk.FILE ? "Not a directory" : "No such file or directory";
    }

    /** -1 at the end. */
    public int read(byte[] into, int at, int count) throws IOException {
        Bytes.checkRange(into.length, at, count);
        if (count == 0)
            return 0;
        int got = readAt(number, position, into, at, count);
        position += got;
        return got == 0 ? -1 : got;
    }

    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 255;
    }

    public void write(byte[] bytes, int at, int count) throws IOException {
        Bytes.checkRange(bytes.length, at, count);
        if (count > 0)
            writeAt(number, position, bytes, at, count);
        position += count;
    }

    public int available() throws IOException {
        return (int) Math.max(0, Math.min(length() - position, Integer.MAX_VALUE));
    }

    public long length() throws IOException {
        return lengthOf(number);
    }

    public void setLength(long length) throws IOException {
        resize(number, length);
    }

    public void close() {
        release(number);
    }

    private static native int open(String path);

    private static native int readAt(int number, long position, byte[] into, int at, int count) throws IOException;

    private static native void writeAt(int number, long position, byte[] bytes, int at, int count) throws IOException;

    private static native long lengthOf(int number) throws IOException;

    private static native void resize(int number, long length) throws IOException;

    private static native void release(int number);
}
