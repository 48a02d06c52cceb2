package java.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

public class PrintStream extends FilterOutputStream implements Appendable, Closeable {
    private final boolean flushesItself;

    /** Null for UTF-8. */
    private final Charset charset;
    private Writer encoder;
    private boolean isClosed;
    private boolean hasFailed;

    public PrintStream(OutputStream out) {
        this(out, false);
    }

    public PrintStream(OutputStream out, boolean flushesItself) {
        this(flushesItself, null, out);
    }

    public PrintStream(OutputStream out, boolean flushesItself, String charset) throws UnsupportedEncodingException {
        this(flushesItself, OutputStreamWriter.charsetNamed(charset), out);
    }

    public PrintStream(OutputStream out, boolean flushesItself, Charset charset) {
        this(flushesItself, charset, out);
    }

    public PrintStream(String path) throws FileNotFoundException {
        this(new FileOutputStream(path));
    }

    public PrintStream(String path, String charset) throws FileNotFoundException, UnsupportedEncodingException {
        this(new File(path), charset);
    }

    public PrintStream(String path, Charset charset) throws IOException {
        this(new File(path), charset);
    }

    public PrintStream(File file) throws FileNotFoundException {
        this(new FileOutputStream(file));
    }

    public PrintStream(File file, String charset) throws FileNotFoundException, UnsupportedEncodingException {
        this(false, OutputStreamWriter.charsetNamed(charset), new FileOutputStream(file));
    }

    public PrintStream(File file, Charset charset) throws IOException {
        this(false, charset, new FileOutputStream(file));
    }

    private PrintStream(boolean flushesItself, Charset charset, OutputStream out) {
        super(out);
        if (out == null)
            throw new NullPointerException("Null output stream");
        this.flushesItself = flushesItself;
        this.charset = charset;
    }

    @Override
    public void write(int value) {
        try {
            if (isClosed)
                hasFailed = true;
            else
                out.write(value);
        } catch (IOException e) {
            hasFailed = true;
        }
        if (flushesItself && value == '\n')
            flush();
    }

    @Override
    public void write(byte[] bytes, int at, int count) {
        try {
            if (isClosed)
                hasFailed = true;
            else
                out.write(bytes, at, count);
        } catch (IOException e) {
            hasFailed = true;
        }
        if (flushesItself)
            flush();
    }

    public void writeBytes(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    @Override
    public void flush() {
        try {
            if (isClosed)
                hasFailed = true;
            else
                out.flush();
        } catch (IOException e) {
            hasFailed = true;
        }
    }

    @Override
    public void close() {
        if (isClosed)
            return;
        try {
            super.close();
        } catch (IOException e) {
            hasFailed = true;
        }
        isClosed = true;
    }

    private void send(String text) {
        // Nearly all text needs no encoder, which remembers a byte order mark or half a surrogate pair.
        if (encoder == null && charset == null
                && (text.isEmpty() || !Character.isHighSurrogate(text.charAt(text.length() - 1)))) {
            writeBytes(text.getBytes());
            return;
        }
        if (encoder == null)
            encoder = new OutputStreamWriter(this, charset == null ? StandardCharsets.UTF_8 : charset);
        try {
            encoder.write(text);
            ((OutputStreamWriter) encoder).drain();
        } catch (IOException e) {
            hasFailed = true;
        }
    }

    private void endLine() {
        send("\n");
    }

    public void print(boolean value) {
        send(String.valueOf(value));
    }

    public void print(char value) {
        send(String.valueOf(value));
    }

    public void print(int value) {
        send(String.valueOf(value));
    }

    public void print(long value) {
        send(String.valueOf(value));
    }

    public void print(float value) {
        send(String.valueOf(value));
    }

    public void print(double value) {
        send(String.valueOf(value));
    }

    public void print(Object value) {
        send(String.valueOf(value));
    }

    public void print(String text) {
        send(String.valueOf(text));
    }

    public void print(char[] chars) {
        send(new String(chars));
    }

    public void println() {
        endLine();
    }

    public void println(boolean value) {
        print(value);
        endLine();
    }

    public void println(char value) {
        print(value);
        endLine();
    }

    public void println(int value) {
        print(value);
        endLine();
    }

    public void println(long value) {
        print(value);
        endLine();
    }

    public void println(float value) {
        print(value);
        endLine();
    }

    public void println(double value) {
        print(value);
        endLine();
    }

    public void println(char[] value) {
        print(value);
        endLine();
    }

    public void println(String value) {
        print(value);
        endLine();
    }

    public void println(Object value) {
        print(String.valueOf(value));
        endLine();
    }

    public PrintStream printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintStream printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public PrintStream format(String format, Object... arguments) {
        return format(Locale.getDefault(), format, arguments);
    }

    public PrintStream format(Locale locale, String format, Object... arguments) {
        new java.util.Formatter(this, locale).format(locale, format, arguments);
        return this;
    }

    @Override
    public PrintStream append(CharSequence text) {
        send(String.valueOf(text));
        return this;
    }

    @Override
    public PrintStream append(CharSequence text, int from, int to) {
        return append((text == null ? "null" : text).subSequence(from, to));
    }

    @Override
    public PrintStream append(char value) {
        print(value);
        return this;
    }

    public boolean checkError() {
        if (!isClosed)
            flush();
        return hasFailed;
    }

    protected void setError() {
        hasFailed = true;
    }

    protected void clearError() {
        hasFailed = false;
    }
}
