package com.google.common.base;

import java.util.Arrays;
import java.util.Iterator;
import java.util.StringJoiner;
import java.util.stream.Stream;

public class Joiner {
    private final String separator;
    private final boolean skipsNulls;
    private final String forNull;

    private Joiner(String separator, boolean skipsNulls, String forNull) {
        this.separator = Preconditions.checkNotNull(separator);
        this.skipsNulls = skipsNulls;
        this.forNull = forNull;
    }

    public static Joiner on(String separator) {
        return new Joiner(separator, false, null);
    }

    public static Joiner on(char separator) {
        return on(String.valueOf(separator));
    }

    public Joiner skipNulls() {
        if (forNull != null) throw new UnsupportedOperationException("already specified useForNull");
        return new Joiner(separator, true, null);
    }

    public Joiner useForNull(String text) {
        if (skipsNulls || forNull != null)
            throw new UnsupportedOperationException("already specified " + (skipsNulls ? "skipNulls" : "useForNull"));
        return new Joiner(separator, false, Preconditions.checkNotNull(text));
    }

    public final String join(Iterator<?> parts) {
        StringJoiner text = new StringJoiner(separator);
        while (parts.hasNext()) {
            Object part = parts.next();
            if (part != null || !skipsNulls)
                text.add(part == null ? Preconditions.checkNotNull(forNull) : part.toString());
        }
        return text.toString();
    }

    public String join(Iterable<?> parts) {
        return join(parts.iterator());
    }

    public final String join(Object[] parts) {
        return join(Arrays.asList(parts));
    }

    public final String join(Object first, Object second, Object... rest) {
        return join(Stream.concat(Stream.of(first, second), Arrays.stream(rest)).iterator());
    }
}
