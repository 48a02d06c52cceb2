package org.apache.commons.io;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

public class IOUtils {
    public static final int EOF = -1;
    public static final String LINE_SEPARATOR = "\n";

    /** Null is the default. */
    static Charset charsetOf(String name) {
        return name == null ? StandardCharsets.UTF_8 : Charset.forName(name);
    }

    static Charset orDefault(Charset charset) {
        return charset == null ? StandardCharsets.UTF_8 : charset;
    }

    public static void closeQuietly(Closeable stream) {
        try {
            if (stream != null)
                stream.close();
        } catch (Exception ignored) {
            // That is what the caller asked for.
        }
    }

    public static void closeQuietly(Closeable... streams) {
        if (streams != null) {
            for (Closeable stream : streams)
                closeQuietly(stream);
        }
    }

    public static int copy(InputStream in, OutputStream out) throws IOException {
        long count = copyLarge(in, out);
        return count > Integer.MAX_VALUE ? -1 : (int) count;
    }

    public static long copy(InputStream in, OutputStream out, int bufferSize) throws IOException {
        return copyLarge(in, out);
    }

    public static int copy(Reader in, Writer out) throws IOException {
        return (int) in.transferTo(out);
    }

    public static void copy(InputStream in, Writer out, String charset) throws IOException {
        copy(in, out, charsetOf(charset));
    }

    public static void copy(InputStream in, Writer out, Charset charset) throws IOException {
        copy(new InputStreamReader(in, orDefault(charset)), out);
    }

    public static long copyLarge(InputStream in, OutputStream out) throws IOException {
        return in.transferTo(out);
    }

    public static byte[] toByteArray(InputStream in) throws IOException {
        return in.readAllBytes();
    }

    public static String toString(InputStream in) throws IOException {
        return toString(in, StandardCharsets.UTF_8);
    }

    public static String toString(InputStream in, String charset) throws IOException {
        return toString(in, charsetOf(charset));
    }

    public static String toString(InputStream in, Charset charset) throws IOException {
        return new String(in.readAllBytes(), orDefault(charset));
    }

    public static String toString(Reader in) throws IOException {
        StringWriter text = new StringWriter();
        in.transferTo(text);
        return text.toString();
    }

    public static InputStream toInputStream(String text) {
        return toInputStream(text, StandardCharsets.UTF_8);
    }

    public static InputStream toInputStream(String text, String charset) {
        return toInputStream(text, charsetOf(charset));
    }

    public static InputStream toInputStream(String text, Charset charset) {
        return new ByteArrayInputStream(text.getBytes(orDefault(charset)));
    }

    public static List<String> readLines(InputStream in) throws IOException {
        return readLines(in, StandardCharsets.UTF_8);
    }

    public static List<String> readLines(InputStream in, String charset) throws IOException {
        return readLines(in, charsetOf(charset));
    }

    public static List<String> readLines(InputStream in, Charset charset) throws IOException {
        return readLines(new InputStreamReader(in, orDefault(charset)));
    }

    public static List<String> readLines(Reader in) throws IOException {
        BufferedReader reader = new BufferedReader(in);
        List<String> lines = new ArrayList<>();
        for (String line; (line = reader.readLine()) != null;)
            lines.add(line);
        return lines;
    }

    public static void write(byte[] bytes, OutputStream out) throws IOException {
        if (bytes != null)
            out.write(bytes);
    }

    public static void write(String text, Writer out) throws IOException {
        if (text != null)
            out.write(text);
    }

    public static void write(String text, OutputStream out) throws IOException {
        write(text, out, StandardCharsets.UTF_8);
    }

    public static void write(String text, OutputStream out, String charset) throws IOException {
        write(text, out, charsetOf(charset));
    }

    public static void write(String text, OutputStream out, Charset charset) throws IOException {
        if (text != null)
            out.write(text.getBytes(orDefault(charset)));
    }
}
