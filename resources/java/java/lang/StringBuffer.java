package java.lang;

import java.io.Serializable;

public final class StringBuffer extends AbstractStringBuilder<StringBuffer>
        implements Serializable, Comparable<StringBuffer> {
    public StringBuffer() { super(16); }
    public StringBuffer(int capacity) { super(capacity); }
    public StringBuffer(String text) { this((CharSequence) text); }

    public StringBuffer(CharSequence text) {
        super(text.length() + 16);
        append(text);
    }

    @Override public int compareTo(StringBuffer other) { return toString().compareTo(other.toString()); }
}
