package java.io;

import shufflescope.files.OpenFile;
import shufflescope.hadoop.CacheFiles;

public class FileInputStream extends InputStream {
    private final OpenFile file;

    public FileInputStream(String path) throws FileNotFoundException {
        this(new File(path));
    }

    public FileInputStream(File path) throws FileNotFoundException {
        file = OpenFile.toRead(path.getPath());
        if (path.getPath().startsWith("file:"))
            CacheFiles.noteOpenedByJavaIo(path.getPath());
    }

    @Override
    public int read() throws IOException {
        return file.read();
    }

    @Override
    public int read(byte[] into) throws IOException {
        return file.read(into, 0, into.length);
    }

    @Override
    public int read(byte[] into, int at, int count) throws IOException {
        return file.read(into, at, count);
    }

    @Override
    public long skip(long count) throws IOException {
        // This throws if the stream is closed.
        file.length();
        if (file.position + count < 0)
            throw new IOException("Invalid argument");
        file.position += count;
        return count;
    }

    @Override
    public int available() throws IOException {
        return file.available();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
