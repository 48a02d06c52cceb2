package java.io;

public class StringWriter extends Writer {
    private final StringBuffer buffer;

    public StringWriter() {
        buffer = new StringBuffer();
    }

    public StringWriter(int capacity) {
        this();
        if (capacity < 0)
            throw new IllegalArgumentException("Negative buffer size");
    }

    @Override
    public void write(int unit) {
        buffer.append((char) unit);
    }

    @Override
    public void write(char[] chars, int at, int count) {
        buffer.append(chars, at, count);
    }

    @Override
    public void write(String text) {
        buffer.append(text);
    }

    @Override
    public void write(String text, int at, int count) {
        buffer.append(text, at, at + count);
    }

    @Override
    public StringWriter append(CharSequence text) {
        write(String.valueOf(text));
        return this;
    }

    @Override
    public StringWriter append(CharSequence text, int from, int to) {
        return append((text == null ? "null" : text).subSequence(from, to));
    }

    @Override
    public StringWriter append(char unit) {
        write(unit);
        return this;
    }

    public StringBuffer getBuffer() {
        return buffer;
    }

    @Override
    public String toString() {
        return buffer.toString();
    }

    @Override
    public void flush() {
    }

    @Override
    public void close() throws IOException {
    }
}
