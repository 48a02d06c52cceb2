package java.nio.charset;

public class UnsupportedCharsetException extends IllegalArgumentException {
    public UnsupportedCharsetException(String name) { super(String.valueOf(name)); }

    public String getCharsetName() { return getMessage(); }
}
