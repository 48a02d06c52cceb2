package java.io;

import java.nio.charset.Charset;

public class FileWriter extends OutputStreamWriter {
    public FileWriter(String path) throws IOException {
        super(new FileOutputStream(path));
    }

    public FileWriter(String path, boolean appends) throws IOException {
        super(new FileOutputStream(path, appends));
    }

    public FileWriter(String path, Charset charset) throws IOException {
        super(new FileOutputStream(path), charset);
    }

    public FileWriter(String path, Charset charset, boolean appends) throws IOException {
        super(new FileOutputStream(path, appends), charset);
    }

    public FileWriter(File path) throws IOException {
        super(new FileOutputStream(path));
    }

    public FileWriter(File path, boolean appends) throws IOException {
        super(new FileOutputStream(path, appends));
    }

    public FileWriter(File path, Charset charset) throws IOException {
        super(new FileOutputStream(path), charset);
    }

    public FileWriter(File path, Charset charset, boolean appends) throws IOException {
        super(new FileOutputStream(path, appends), charset);
    }
}
