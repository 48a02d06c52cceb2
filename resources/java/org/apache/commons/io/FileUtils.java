package org.apache.commons.io;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Collection;
import java.util.List;
import shufflescope.files.Disk;

public class FileUtils {
    public static final long ONE_KB = 1024;
    public static final long ONE_MB = ONE_KB * ONE_KB;
    public static final long ONE_GB = ONE_KB * ONE_MB;

    private static void requireFolder(File folder) throws FileNotFoundException {
        if (!folder.exists())
            throw new FileNotFoundException("Directory '" + folder + "' does not exist.");
        if (!folder.isDirectory())
            throw new IllegalArgumentException("Parameter 'directory' is not a directory: '" + folder + "'");
    }

    public static void deleteDirectory(File folder) throws IOException {
        if (folder.exists()) {
            requireFolder(folder);
            deleteQuietly(folder);
        }
    }

    public static void cleanDirectory(File folder) throws IOException {
        requireFolder(folder);
        for (File child : folder.listFiles())
            deleteQuietly(child);
    }

    public static boolean deleteQuietly(File file) {
        return file != null && file.exists() && Disk.remove(file.getPath());
    }

    public static void forceDelete(File file) throws IOException {
        if (!deleteQuietly(file))
            throw new FileNotFoundException(file.toString());
    }

    public static void forceMkdir(File folder) throws IOException {
        if (folder != null && !folder.mkdirs() && !folder.isDirectory())
            throw new IOException("Cannot create directory '" + folder + "'.");
    }

    public static FileInputStream openInputStream(File file) throws IOException {
        return new FileInputStream(file);
    }

    public static FileOutputStream openOutputStream(File file) throws IOException {
        return openOutputStream(file, false);
    }

    public static FileOutputStream openOutputStream(File file, boolean appends) throws IOException {
        if (file.isDirectory())
            throw new IllegalArgumentException("Parameter 'file' is not a file: " + file);
        forceMkdir(file.getParentFile());
        return new FileOutputStream(file, appends);
    }

    public static void copyFile(File from, File to) throws IOException {
        byte[] bytes = readFileToByteArray(from);
        if (from.getCanonicalPath().equals(to.getCanonicalPath()))
            throw new IllegalArgumentException("File canonical paths are equal: '" + from.getCanonicalPath() + "'");
        writeByteArrayToFile(to, bytes);
    }

    public static byte[] readFileToByteArray(File file) throws IOException {
        return Files.readAllBytes(file.toPath());
    }

    public static String readFileToString(File file) throws IOException {
        return readFileToString(file, StandardCharsets.UTF_8);
    }

    public static String readFileToString(File file, String charset) throws IOException {
        return readFileToString(file, IOUtils.charsetOf(charset));
    }

    public static String readFileToString(File file, Charset charset) throws IOException {
        return new String(readFileToByteArray(file), IOUtils.orDefault(charset));
    }

    public static List<String> readLines(File file) throws IOException {
        return readLines(file, StandardCharsets.UTF_8);
    }

    public static List<String> readLines(File file, String charset) throws IOException {
        return readLines(file, IOUtils.charsetOf(charset));
    }

    public static List<String> readLines(File file, Charset charset) throws IOException {
        return Files.readAllLines(file.toPath(), IOUtils.orDefault(charset));
    }

    public static void writeByteArrayToFile(File file, byte[] bytes) throws IOException {
        writeByteArrayToFile(file, bytes, false);
    }

    public static void writeByteArrayToFile(File file, byte[] bytes, boolean appends) throws IOException {
        try (OutputStream out = openOutputStream(file, appends)) {
            out.write(bytes);
        }
    }

    public static void writeStringToFile(File file, String text) throws IOException {
        writeStringToFile(file, text, false);
    }

    public static void writeStringToFile(File file, String text, boolean appends) throws IOException {
        writeStringToFile(file, text, StandardCharsets.UTF_8, appends);
    }

    public static void writeStringToFile(File file, String text, String charset) throws IOException {
        writeStringToFile(file, text, charset, false);
    }

    public static void writeStringToFile(File file, String text, String charset, boolean appends) throws IOException {
        writeStringToFile(file, text, IOUtils.charsetOf(charset), appends);
    }

    public static void writeStringToFile(File file, String text, Charset charset) throws IOException {
        writeStringToFile(file, text, charset, false);
    }

    public static void writeStringToFile(File file, String text, Charset charset, boolean appends) throws IOException {
        try (OutputStream out = openOutputStream(file, appends)) {
            IOUtils.write(text, out, charset);
        }
    }

    public static void write(File file, CharSequence text) throws IOException {
        write(file, text, false);
    }

    public static void write(File file, CharSequence text, boolean appends) throws IOException {
        write(file, text, StandardCharsets.UTF_8, appends);
    }

    public static void write(File file, CharSequence text, String charset) throws IOException {
        write(file, text, charset, false);
    }

    public static void write(File file, CharSequence text, String charset, boolean appends) throws IOException {
        write(file, text, IOUtils.charsetOf(charset), appends);
    }

    public static void write(File file, CharSequence text, Charset charset) throws IOException {
        write(file, text, charset, false);
    }

    public static void write(File file, CharSequence text, Charset charset, boolean appends) throws IOException {
        writeStringToFile(file, text == null ? null : text.toString(), charset, appends);
    }

    public static void writeLines(File file, Collection<?> lines) throws IOException {
        writeLines(file, null, lines, false);
    }

    public static void writeLines(File file, Collection<?> lines, boolean appends) throws IOException {
        writeLines(file, null, lines, appends);
    }

    public static void writeLines(File file, String charset, Collection<?> lines) throws IOException {
        writeLines(file, charset, lines, false);
    }

    public static void writeLines(File file, String charset, Collection<?> lines, boolean appends) throws IOException {
        try (Writer out = new OutputStreamWriter(openOutputStream(file, appends), IOUtils.charsetOf(charset))) {
            for (Object line : lines)
                out.write((line == null ? "" : line) + "\n");
        }
    }
}
