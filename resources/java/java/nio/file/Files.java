package java.nio.file;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import shufflescope.files.Decoder;
import shufflescope.files.Disk;
import shufflescope.files.OpenFile;

public final class Files {
    private Files() {
    }

    private static int find(Path path, int need) {
        return Disk.find(path.toString(), need);
    }

    private static int require(Path path, int need) throws IOException {
        int kind = find(path, need);
        if (kind == Disk.NONE)
            throw faultAt(path);
        return kind;
    }

    private static FileSystemException faultAt(Path path) {
        return faultAt(path, path.toString(), null);
    }

    private static FileSystemException faultAt(Path path, String first, String second) {
        String fault = OpenFile.faultAt(path.toAbsolutePath().toString());
        return fault.startsWith("No such") ? new NoSuchFileException(first, second, null)
                                           : new FileSystemException(first, second, fault);
    }

    /** Checks that something new can be put there. */
    private static void requireFree(Path path) throws IOException {
        if (find(path, Disk.NOTHING) != Disk.NONE)
            throw new FileAlreadyExistsException(path.toString());
        if (kindAbove(path) != Disk.FOLDER)
            throw faultAt(path);
    }

    private static int kindAbove(Path path) {
        return Disk.kind(Disk.parent(path.toAbsolutePath().toString()));
    }

    public static boolean exists(Path path, LinkOption... options) {
        return find(path, Disk.TEST) != Disk.NONE;
    }

    public static boolean notExists(Path path, LinkOption... options) {
        return !exists(path) && faultAt(path) instanceof NoSuchFileException;
    }

    public static boolean isDirectory(Path path, LinkOption... options) {
        return find(path, Disk.TEST) == Disk.FOLDER;
    }

    public static boolean isRegularFile(Path path, LinkOption... options) {
        return find(path, Disk.TEST) == Disk.FILE;
    }

    public static boolean isReadable(Path path) {
        return exists(path);
    }

    public static long size(Path path) throws IOException {
        require(path, Disk.READ);
        return Disk.size(path.toString());
    }

    public static Path createFile(Path path) throws IOException {
        newOutputStream(path, StandardOpenOption.CREATE_NEW).close();
        return path;
    }

    public static Path createDirectory(Path path) throws IOException {
        requireFree(path);
        return createDirectories(path);
    }

    public static Path createDirectories(Path path) throws IOException {
        if (find(path, Disk.NOTHING) == Disk.FILE)
            throw new FileAlreadyExistsException(path.toString());
        if (!Disk.makeFolders(path.toString()))
            throw faultAt(kindAbove(path) == Disk.NONE ? path.toAbsolutePath().getParent() : path.toAbsolutePath());
        return path;
    }

    public static void delete(Path path) throws IOException {
        require(path, Disk.NOTHING);
        if (Disk.list(path.toString()).length > 0)
            throw new DirectoryNotEmptyException(path.toString());
        Disk.remove(path.toString());
    }

    public static boolean deleteIfExists(Path path) throws IOException {
        try {
            delete(path);
            return true;
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    private static boolean isSame(Path a, Path b) {
        return Disk.normalize(a.toString()).equals(Disk.normalize(b.toString()));
    }

    private static void makeWay(Path path, CopyOption... options) throws IOException {
        if (Arrays.asList(options).contains(StandardCopyOption.REPLACE_EXISTING))
            deleteIfExists(path);
        requireFree(path);
    }

    public static Path move(Path from, Path to, CopyOption... options) throws IOException {
        require(from, Disk.READ);
        if (isSame(from, to))
            return to;
        if (kindAbove(to) != Disk.FOLDER)
            throw faultAt(to, from.toString(), to.toString());
        makeWay(to, options);
        if (!Disk.move(from.toString(), to.toString()))
            throw new FileSystemException(from.toString(), to.toString(), "Invalid argument");
        return to;
    }

    /** A folder is copied without what is in it. */
    public static Path copy(Path from, Path to, CopyOption... options) throws IOException {
        int kind = require(from, Disk.READ);
        if (isSame(from, to))
            return to;
        if (kind == Disk.FOLDER) {
            makeWay(to, options);
            return createDirectory(to);
        }
        try (InputStream in = newInputStream(from)) {
            copy(in, to, options);
        }
        return to;
    }

    public static long copy(InputStream in, Path to, CopyOption... options) throws IOException {
        makeWay(to, options);
        try (OutputStream out = newOutputStream(to)) {
            return in.transferTo(out);
        }
    }

    public static long copy(Path from, OutputStream out) throws IOException {
        try (InputStream in = newInputStream(from)) {
            return in.transferTo(out);
        }
    }

    public static Stream<Path> list(Path folder) throws IOException {
        int kind = find(folder, Disk.LIST);
        if (kind == Disk.NONE && faultAt(folder) instanceof NoSuchFileException)
            throw faultAt(folder);
        if (kind != Disk.FOLDER)
            throw new NotDirectoryException(folder.toString());
        return Arrays.stream(Disk.list(folder.toString())).map(name -> folder.resolve(name));
    }

    public static Stream<Path> walk(Path start) throws IOException {
        return walk(start, Integer.MAX_VALUE);
    }

    public static Stream<Path> walk(Path start, int depth) throws IOException {
        if (depth < 0)
            throw new IllegalArgumentException("'maxDepth' is negative");
        require(start, Disk.LIST);
        return collect(start, depth, new ArrayList<>()).stream();
    }

    private static List<Path> collect(Path path, int depth, List<Path> into) {
        into.add(path);
        if (depth > 0) {
            for (String name : Disk.list(path.toString()))
                collect(path.resolve(name), depth - 1, into);
        }
        return into;
    }

    public static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
        if (require(path, Disk.READ) == Disk.FOLDER)
            throw new IOException("Is a directory");
        return new FileInputStream(path.toFile());
    }

    public static OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
        List<OpenOption> chosen = options.length > 0
                ? Arrays.asList(options)
                : Arrays.<OpenOption>asList(StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING);
        boolean appends = chosen.contains(StandardOpenOption.APPEND);
        boolean truncates = chosen.contains(StandardOpenOption.TRUNCATE_EXISTING);
        if (chosen.contains(StandardOpenOption.READ))
            throw new IllegalArgumentException("READ not allowed");
        if (appends && truncates)
            throw new IllegalArgumentException("APPEND + TRUNCATE_EXISTING not allowed");
        if (chosen.contains(StandardOpenOption.CREATE_NEW))
            requireFree(path);
        else if (!chosen.contains(StandardOpenOption.CREATE))
            require(path, Disk.NOTHING);
        try {
            return appends || truncates ? new FileOutputStream(path.toFile(), appends)
                                        : overwriting(new java.io.RandomAccessFile(path.toFile(), "rw"));
        } catch (FileNotFoundException e) {
            throw faultAt(path);
        }
    }

    /** Writes from the start, and leaves the rest of the file. */
    private static OutputStream overwriting(java.io.RandomAccessFile file) {
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                file.write(value);
            }

            @Override
            public void write(byte[] bytes, int at, int count) throws IOException {
                file.write(bytes, at, count);
            }

            @Override
            public void close() throws IOException {
                file.close();
            }
        };
    }

    public static BufferedReader newBufferedReader(Path path) throws IOException {
        return newBufferedReader(path, StandardCharsets.UTF_8);
    }

    public static BufferedReader newBufferedReader(Path path, Charset charset) throws IOException {
        return new BufferedReader(new Decoder(newInputStream(path), charset, true));
    }

    public static BufferedWriter newBufferedWriter(Path path, OpenOption... options) throws IOException {
        return newBufferedWriter(path, StandardCharsets.UTF_8, options);
    }

    public static BufferedWriter newBufferedWriter(Path path, Charset charset, OpenOption... options)
            throws IOException {
        return new BufferedWriter(new OutputStreamWriter(newOutputStream(path, options), charset));
    }

    public static byte[] readAllBytes(Path path) throws IOException {
        try (InputStream in = newInputStream(path)) {
            return in.readAllBytes();
        }
    }

    public static String readString(Path path) throws IOException {
        return readString(path, StandardCharsets.UTF_8);
    }

    public static String readString(Path path, Charset charset) throws IOException {
        StringWriter text = new StringWriter();
        try (Reader in = newBufferedReader(path, charset)) {
            in.transferTo(text);
        }
        return text.toString();
    }

    public static List<String> readAllLines(Path path) throws IOException {
        return readAllLines(path, StandardCharsets.UTF_8);
    }

    public static List<String> readAllLines(Path path, Charset charset) throws IOException {
        List<String> lines = new ArrayList<>();
        try (BufferedReader in = newBufferedReader(path, charset)) {
            for (String line; (line = in.readLine()) != null;)
                lines.add(line);
        }
        return lines;
    }

    public static Stream<String> lines(Path path) throws IOException {
        return lines(path, StandardCharsets.UTF_8);
    }

    public static Stream<String> lines(Path path, Charset charset) throws IOException {
        BufferedReader in = newBufferedReader(path, charset);
        return in.lines().onClose(() -> {
            try {
                in.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    public static Path write(Path path, byte[] bytes, OpenOption... options) throws IOException {
        try (OutputStream out = newOutputStream(path, options)) {
            out.write(bytes);
        }
        return path;
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, OpenOption... options)
            throws IOException {
        return write(path, lines, StandardCharsets.UTF_8, options);
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, Charset charset, OpenOption... options)
            throws IOException {
        try (Writer out = newBufferedWriter(path, charset, options)) {
            for (CharSequence line : lines)
                out.append(line).append('\n');
        }
        return path;
    }

    public static Path writeString(Path path, CharSequence text, OpenOption... options) throws IOException {
        return writeString(path, text, StandardCharsets.UTF_8, options);
    }

    public static Path writeString(Path path, CharSequence text, Charset charset, OpenOption... options)
            throws IOException {
        return write(path, text.toString().getBytes(charset), options);
    }
}
