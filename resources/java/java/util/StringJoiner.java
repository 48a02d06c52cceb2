package java.util;

public final class StringJoiner {
    private final String separator;
    private final String prefix;
    private final String suffix;
    /** Null until something is added. */
    private StringBuilder joined;
    private String emptyValue;

    public StringJoiner(CharSequence separator) {
        this(separator, "", "");
    }

    public StringJoiner(CharSequence separator, CharSequence prefix, CharSequence suffix) {
        this.prefix = Objects.requireNonNull(prefix, "The prefix must not be null").toString();
        this.separator = Objects.requireNonNull(separator, "The delimiter must not be null").toString();
        this.suffix = Objects.requireNonNull(suffix, "The suffix must not be null").toString();
    }

    public StringJoiner setEmptyValue(CharSequence text) {
        emptyValue = Objects.requireNonNull(text, "The empty value must not be null").toString();
        return this;
    }

    public StringJoiner add(CharSequence text) {
        String part = String.valueOf(text);
        joined = joined == null ? new StringBuilder() : joined.append(separator);
        joined.append(part);
        return this;
    }

    public StringJoiner merge(StringJoiner other) {
        return other.joined == null ? this : add(other.joined);
    }

    public int length() {
        return toString().length();
    }

    public String toString() {
        if (joined != null) return prefix + joined + suffix;
        return emptyValue != null ? emptyValue : prefix + suffix;
    }
}
