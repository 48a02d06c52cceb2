package java.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import shufflescope.files.Bytes;

/** It holds back up to 8 KB, as Java's does, so a program that forgets to close it loses the same text. */
public class OutputStreamWriter extends Writer {
    private final OutputStream out;
    private Charset charset;
    private final String encoding;
    private final byte[] buffer = new byte[8192];
    private int held;

    /** The first half of a surrogate pair, which waits for the second. */
    private String half = "";
    private boolean isClosed;

    public OutputStreamWriter(OutputStream out) {
        this(out, StandardCharsets.UTF_8);
    }

    public OutputStreamWriter(OutputStream out, String charset) throws UnsupportedEncodingException {
        this(out, charsetNamed(charset));
    }

    public OutputStreamWriter(OutputStream out, Charset charset) {
        super(out);
        this.out = out;
        this.charset = Objects.requireNonNull(charset, "charset");
        encoding = charset.name();
    }

    static Charset charsetNamed(String name) throws UnsupportedEncodingException {
        Objects.requireNonNull(name, "charsetName");
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new UnsupportedEncodingException(name);
        }
    }

    /** The name that java.io has for a charset, which is older than java.nio's. */
    static String oldName(String name) {
        switch (name) {
        case "UTF-8":
            return "UTF8";
        case "US-ASCII":
            return "ASCII";
        case "ISO-8859-1":
            return "ISO8859_1";
        case "UTF-16BE":
            return "UnicodeBigUnmarked";
        case "UTF-16LE":
            return "UnicodeLittleUnmarked";
        case "GB2312":
            return "EUC_CN";
        case "windows-1252":
            return "Cp1252";
        default:
            return name;
        }
    }

    public String getEncoding() {
        return isClosed ? null : oldName(encoding);
    }

    @Override
    public void write(char[] chars, int at, int count) throws IOException {
        Bytes.checkRange(chars.length, at, count);
        encode(new String(chars, at, count));
    }

    @Override
    public void write(String text, int at, int count) throws IOException {
        encode(text.substring(at, at + count));
    }

    private void encode(String text) throws IOException {
        if (isClosed)
            throw new IOException("Stream closed");
        if (!half.isEmpty())
            text = half + text;
        int end = text.length();
        if (end > 0 && Character.isHighSurrogate(text.charAt(end - 1)))
            end--;
        half = text.substring(end);
        hold(text.substring(0, end).getBytes(charset));
    }

    private void hold(byte[] bytes) throws IOException {
        // Only the first piece gets a byte order mark.
        if (bytes.length > 0 && encoding.equals("UTF-16"))
            charset = StandardCharsets.UTF_16BE;
        for (int at = 0; at < bytes.length;) {
            if (held == buffer.length)
                drain();
            int count = Math.min(bytes.length - at, buffer.length - held);
            System.arraycopy(bytes, at, buffer, held, count);
            held += count;
            at += count;
        }
    }

    void drain() throws IOException {
        int count = held;
        held = 0;
        if (count > 0)
            out.write(buffer, 0, count);
    }

    @Override
    public void flush() throws IOException {
        if (isClosed)
            throw new IOException("Stream closed");
        drain();
        out.flush();
    }

    @Override
    public void close() throws IOException {
        if (isClosed)
            return;
        try (OutputStream closing = out) {
            hold(half.getBytes(charset));
            flush();
        } finally {
            isClosed = true;
        }
    }
}
