package java.io;

import shufflescope.files.OpenFile;

public class FileOutputStream extends OutputStream {
    private final OpenFile file;
    private final boolean appends;

    public FileOutputStream(String path) throws FileNotFoundException {
        this(new File(path), false);
    }

    public FileOutputStream(String path, boolean appends) throws FileNotFoundException {
        this(new File(path), appends);
    }

    public FileOutputStream(File path) throws FileNotFoundException {
        this(path, false);
    }

    public FileOutputStream(File path, boolean appends) throws FileNotFoundException {
        file = OpenFile.toWrite(path.getPath());
        this.appends = appends;
        try {
            if (!appends)
                file.setLength(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void write(int value) throws IOException {
        put(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        put(bytes, 0, bytes.length);
    }

    @Override
    public void write(byte[] bytes, int at, int count) throws IOException {
        put(bytes, at, count);
    }

    private void put(byte[] bytes, int at, int count) throws IOException {
        if (appends && count > 0)
            file.position = file.length();
        file.write(bytes, at, count);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
