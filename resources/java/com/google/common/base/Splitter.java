package com.google.common.base;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import shufflescope.runtime.Host;

public final class Splitter {
    private final Pattern separator;
    private final boolean trims;
    private final boolean omitsEmpty;
    private final int limit;

    private Splitter(Pattern separator, boolean trims, boolean omitsEmpty, int limit) {
        this.separator = separator;
        this.trims = trims;
        this.omitsEmpty = omitsEmpty;
        this.limit = limit;
    }

    public static Splitter on(char separator) {
        return on(String.valueOf(separator));
    }

    public static Splitter on(String separator) {
        Preconditions.checkArgument(!separator.isEmpty(), "The separator may not be the empty string.");
        return onPattern(Pattern.quote(separator));
    }

    public static Splitter on(Pattern separator) {
        Preconditions.checkArgument(
                !separator.matcher("").matches(), "The pattern may not match the empty string: %s", separator);
        return new Splitter(separator, false, false, Integer.MAX_VALUE);
    }

    public static Splitter onPattern(String separator) {
        return on(Pattern.compile(separator));
    }

    public Splitter trimResults() {
        return new Splitter(separator, true, omitsEmpty, limit);
    }

    public Splitter omitEmptyStrings() {
        return new Splitter(separator, trims, true, limit);
    }

    public Splitter limit(int most) {
        Preconditions.checkArgument(most > 0, "must be greater than zero: %s", most);
        return new Splitter(separator, trims, omitsEmpty, most);
    }

    public Iterable<String> split(CharSequence text) {
        List<String> pieces = splitToList(text);
        return new Iterable<String>() {
            public Iterator<String> iterator() {
                return pieces.iterator();
            }
            public String toString() {
                return pieces.toString();
            }
        };
    }

    public List<String> splitToList(CharSequence text) {
        List<String> pieces = new ArrayList<>();
        Matcher match = separator.matcher(text);
        for (int start = 0;; start = match.end()) {
            boolean found = match.find();
            if (found && match.start() == match.end())
                Host.refuse("a Splitter whose pattern matches between two characters");
            String piece = cut(text, start, found ? match.start() : text.length());
            if (!omitsEmpty || !piece.isEmpty())
                pieces.add(pieces.size() + 1 == limit ? lastPiece(text, start, found ? match.start() : text.length())
                                                      : piece);
            if (!found || pieces.size() == limit) return Collections.unmodifiableList(pieces);
        }
    }

    /** It runs to the end of the text, but is not trimmed past its first separator. */
    private String lastPiece(CharSequence text, int start, int separatorAt) {
        int end = text.length();
        while (trims && start < separatorAt && isSpace(text.charAt(start))) start++;
        while (trims && end > start && isSpace(text.charAt(end - 1))) end--;
        return text.subSequence(start, end).toString();
    }

    private String cut(CharSequence text, int start, int end) {
        return lastPiece(text.subSequence(start, end), 0, end - start);
    }

    /** Unicode's white space, which is not Character.isWhitespace. */
    private static boolean isSpace(char c) {
        return Character.isSpaceChar(c) || c >= '\t' && c <= '\r' || c == 0x85;
    }
}
