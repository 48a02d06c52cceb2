package java.lang;

import java.io.Serializable;

public final class StringBuilder extends AbstractStringBuilder<StringBuilder>
        implements Serializable, Comparable<StringBuilder> {
    public StringBuilder() { super(16); }
    public StringBuilder(int capacity) { super(capacity); }
    public StringBuilder(String text) { this((CharSequence) text); }

    public StringBuilder(CharSequence text) {
        super(text.length() + 16);
        append(text);
    }

    @Override public int compareTo(StringBuilder other) { return toString().compareTo(other.toString()); }
}
