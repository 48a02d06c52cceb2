package java.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

public class PrintWriter extends Writer {
    protected Writer out;
    private final boolean flushesItself;
    private boolean isClosed;
    private boolean hasFailed;

    public PrintWriter(Writer out) {
        this(out, false);
    }

    public PrintWriter(Writer out, boolean flushesItself) {
        super(out);
        this.out = out;
        this.flushesItself = flushesItself;
    }

    public PrintWriter(OutputStream out) {
        this(out, false);
    }

    public PrintWriter(OutputStream out, boolean flushesItself) {
        this(out, flushesItself, StandardCharsets.UTF_8);
    }

    public PrintWriter(OutputStream out, boolean flushesItself, Charset charset) {
        this(new BufferedWriter(new OutputStreamWriter(out, charset)), flushesItself);
    }

    public PrintWriter(String path) throws FileNotFoundException {
        this(new FileOutputStream(path));
    }

    public PrintWriter(String path, String charset) throws FileNotFoundException, UnsupportedEncodingException {
        this(new File(path), charset);
    }

    public PrintWriter(String path, Charset charset) throws IOException {
        this(charset, new File(path));
    }

    public PrintWriter(File file) throws FileNotFoundException {
        this(new FileOutputStream(file));
    }

    public PrintWriter(File file, String charset) throws FileNotFoundException, UnsupportedEncodingException {
        this(OutputStreamWriter.charsetNamed(charset), file);
    }

    public PrintWriter(File file, Charset charset) throws IOException {
        this(charset, file);
    }

    private PrintWriter(Charset charset, File file) throws FileNotFoundException {
        this(new FileOutputStream(file), false, charset);
    }

    @Override
    public void write(int unit) {
        try {
            open().write(unit);
        } catch (IOException e) {
            hasFailed = true;
        }
    }

    @Override
    public void write(char[] chars) {
        write(chars, 0, chars.length);
    }

    @Override
    public void write(char[] chars, int at, int count) {
        try {
            open().write(chars, at, count);
        } catch (IOException e) {
            hasFailed = true;
        }
    }

    @Override
    public void write(String text) {
        write(text, 0, text.length());
    }

    @Override
    public void write(String text, int at, int count) {
        try {
            open().write(text, at, count);
        } catch (IOException e) {
            hasFailed = true;
        }
    }

    @Override
    public void flush() {
        try {
            open().flush();
        } catch (IOException e) {
            hasFailed = true;
        }
    }

    @Override
    public void close() {
        try {
            if (!isClosed)
                out.close();
        } catch (IOException e) {
            hasFailed = true;
        }
        isClosed = true;
    }

    private Writer open() throws IOException {
        if (isClosed)
            throw new IOException("Stream closed");
        return out;
    }

    private void endLine() {
        write("\n");
        if (flushesItself)
            flush();
    }

    public void print(boolean value) {
        write(String.valueOf(value));
    }

    public void print(char value) {
        write(String.valueOf(value));
    }

    public void print(int value) {
        write(String.valueOf(value));
    }

    public void print(long value) {
        write(String.valueOf(value));
    }

    public void print(float value) {
        write(String.valueOf(value));
    }

    public void print(double value) {
        write(String.valueOf(value));
    }

    public void print(Object value) {
        write(String.valueOf(value));
    }

    public void print(String text) {
        write(String.valueOf(text));
    }

    public void print(char[] chars) {
        write(new String(chars));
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

    public PrintWriter printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintWriter printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public PrintWriter format(String format, Object... arguments) {
        return format(Locale.getDefault(), format, arguments);
    }

    public PrintWriter format(Locale locale, String format, Object... arguments) {
        new java.util.Formatter(this, locale).format(locale, format, arguments);
        if (flushesItself)
            flush();
        return this;
    }

    @Override
    public PrintWriter append(CharSequence text) {
        write(String.valueOf(text));
        return this;
    }

    @Override
    public PrintWriter append(CharSequence text, int from, int to) {
        return append((text == null ? "null" : text).subSequence(from, to));
    }

    @Override
    public PrintWriter append(char value) {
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
