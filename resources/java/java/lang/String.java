package java.lang;

import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Formatter;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import shufflescope.runtime.Codec;

/** Its units lie right behind its header, so it has no fields, and {@code new String(...)} calls {@code create}. */
public final class String implements Serializable, Comparable<String>, CharSequence {
    public static final Comparator<String> CASE_INSENSITIVE_ORDER = new IgnoringCase();

    private static final class IgnoringCase implements Comparator<String>, Serializable {
        @Override public int compare(String a, String b) { return a.compareToIgnoreCase(b); }
    }

    private static String create() { return create(""); }
    private static String create(String original) { return original.copy(); }
    private static String create(StringBuilder builder) { return builder.toString(); }
    private static String create(StringBuffer buffer) { return buffer.toString(); }
    private static String create(char[] units) { return valueOf(units); }
    private static String create(char[] units, int start, int count) { return valueOf(units, start, count); }
    private static String create(byte[] bytes) { return create(bytes, 0, bytes.length); }
    private static String create(byte[] bytes, int start, int count) { return Codec.decode("UTF-8", bytes, start, count); }
    private static String create(byte[] bytes, Charset charset) { return create(bytes, 0, bytes.length, charset); }

    private static String create(byte[] bytes, int start, int count, Charset charset) {
        return Codec.decode(charset.name(), bytes, start, count);
    }

    private static String create(byte[] bytes, String charset) throws UnsupportedEncodingException {
        return create(bytes, 0, bytes.length, charset);
    }

    private static String create(byte[] bytes, int start, int count, String charset)
            throws UnsupportedEncodingException {
        return Codec.decode(Codec.named(charset), bytes, start, count);
    }

    private static String create(int[] codePoints, int start, int count) {
        checkPiece(start, count, codePoints.length);
        StringBuilder text = new StringBuilder();
        for (int i = start; i < start + count; i++)
            text.appendCodePoint(codePoints[i]);
        return text.toString();
    }

    public static String valueOf(Object value) { return value == null ? "null" : value.toString(); }
    public static String valueOf(boolean value) { return value ? "true" : "false"; }
    public static String valueOf(char value) { return ofUnit(value); }
    private static native String ofUnit(char unit);
    public static native String valueOf(int value);
    public static native String valueOf(long value);
    public static String valueOf(float value) { return Float.toString(value); }
    public static String valueOf(double value) { return Double.toString(value); }
    public static String valueOf(char[] units) { return ofUnits(units, 0, units.length); }
    public static String copyValueOf(char[] units) { return valueOf(units); }
    public static String copyValueOf(char[] units, int start, int count) { return valueOf(units, start, count); }

    public static String valueOf(char[] units, int start, int count) {
        checkPiece(start, count, units.length);
        return ofUnits(units, start, count);
    }

    public static String format(String format, Object... arguments) {
        return new Formatter().format(format, arguments).toString();
    }

    public static String format(Locale locale, String format, Object... arguments) {
        return new Formatter(locale).format(format, arguments).toString();
    }

    public String formatted(Object... arguments) { return format(this, arguments); }

    public static String join(CharSequence separator, CharSequence... parts) {
        return join(separator, Arrays.asList(parts));
    }

    public static String join(CharSequence separator, Iterable<? extends CharSequence> parts) {
        String between = separator.toString();
        StringBuilder text = new StringBuilder();
        String before = "";
        for (CharSequence part : parts) {
            text.append(before).append(valueOf(part));
            before = between;
        }
        return text.toString();
    }

    @Override public native int length();
    @Override public native boolean isEmpty();
    @Override public native char charAt(int index);
    @Override public native boolean equals(Object other);
    @Override public native int hashCode();
    @Override public native int compareTo(String other);
    @Override public String toString() { return this; }
    public native String intern();

    public native int compareToIgnoreCase(String other);
    public boolean contentEquals(CharSequence other) { return equals(other.toString()); }
    public boolean contentEquals(StringBuffer other) { return equals(other.toString()); }

    public boolean equalsIgnoreCase(String other) {
        return other != null && other.length() == length() && compareToIgnoreCase(other) == 0;
    }

    public boolean regionMatches(int start, String other, int otherStart, int count) {
        return regionMatches(false, start, other, otherStart, count);
    }

    public boolean regionMatches(boolean ignoresCase, int start, String other, int otherStart, int count) {
        if (start < 0 || otherStart < 0 || (long) start + count > length() || (long) otherStart + count > other.length())
            return false;
        if (count <= 0)
            return true;
        String ours = substring(start, start + count);
        String theirs = other.substring(otherStart, otherStart + count);
        return ignoresCase ? ours.equalsIgnoreCase(theirs) : ours.equals(theirs);
    }

    public native boolean startsWith(String part, int at);
    public boolean startsWith(String part) { return startsWith(part, 0); }
    public boolean endsWith(String part) { return startsWith(part, length() - part.length()); }
    public boolean contains(CharSequence part) { return indexOf(part.toString(), 0) >= 0; }

    public native int indexOf(String part, int from);
    public int indexOf(String part) { return indexOf(part, 0); }
    public int indexOf(int codePoint) { return indexOf(codePoint, 0); }

    public int indexOf(int codePoint, int from) {
        if (codePoint >= 0 && codePoint <= Character.MAX_VALUE)
            return indexOfUnit((char) codePoint, from);
        return Character.isValidCodePoint(codePoint) ? indexOf(Character.toString(codePoint), from) : -1;
    }

    public native int lastIndexOf(String part, int from);
    public int lastIndexOf(String part) { return lastIndexOf(part, length()); }
    public int lastIndexOf(int codePoint) { return lastIndexOf(codePoint, length()); }

    public int lastIndexOf(int codePoint, int from) {
        return Character.isValidCodePoint(codePoint) ? lastIndexOf(Character.toString(codePoint), from) : -1;
    }

    public native String substring(int start, int end);
    public String substring(int start) { return substring(start, length()); }
    @Override public CharSequence subSequence(int start, int end) { return substring(start, end); }
    public native String concat(String other);
    public native String trim();
    public String strip() { return stripLeading().stripTrailing(); }
    public boolean isBlank() { return stripLeading().isEmpty(); }

    public String stripLeading() {
        int start = 0;
        while (start < length() && Character.isWhitespace(charAt(start)))
            start++;
        return substring(start);
    }

    public String stripTrailing() {
        int end = length();
        while (end > 0 && Character.isWhitespace(charAt(end - 1)))
            end--;
        return substring(0, end);
    }

    public String repeat(int times) {
        if (times < 0)
            throw new IllegalArgumentException("count is negative: " + times);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < times; i++)
            text.append(this);
        return times == 1 ? this : text.toString();
    }

    // No locale that Locale accepts has rules of its own for case.
    public native String toLowerCase();
    public native String toUpperCase();

    public String toLowerCase(Locale locale) {
        Objects.requireNonNull(locale);
        return toLowerCase();
    }

    public String toUpperCase(Locale locale) {
        Objects.requireNonNull(locale);
        return toUpperCase();
    }

    public String replace(char old, char replacement) {
        return old == replacement ? this : replaceText(valueOf(old), valueOf(replacement));
    }

    public String replace(CharSequence old, CharSequence replacement) {
        return replaceText(old.toString(), replacement.toString());
    }

    public boolean matches(String regex) { return Pattern.matches(regex, this); }

    public String replaceAll(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceAll(replacement);
    }

    public String replaceFirst(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceFirst(replacement);
    }

    public String[] split(String regex) {
        String[] parts = splitAtPlainText(regex, 0);
        return parts != null ? parts : Pattern.compile(regex).split(this, 0);
    }

    public String[] split(String regex, int limit) {
        String[] parts = splitAtPlainText(regex, limit);
        return parts != null ? parts : Pattern.compile(regex).split(this, limit);
    }

    public Stream<String> lines() {
        String[] lines = split("\r\n|\n|\r", -1);
        return Arrays.stream(lines).limit(lines[lines.length - 1].isEmpty() ? lines.length - 1 : lines.length);
    }

    public char[] toCharArray() {
        char[] units = new char[length()];
        copyUnits(0, units.length, units, 0);
        return units;
    }

    public void getChars(int start, int end, char[] units, int at) {
        if (start < 0 || start > end || end > length())
            throw new StringIndexOutOfBoundsException("begin " + start + ", end " + end + ", length " + length());
        checkPiece(at, end - start, units.length);
        copyUnits(start, end - start, units, at);
    }

    public byte[] getBytes() { return Codec.encode("UTF-8", this); }
    public byte[] getBytes(Charset charset) { return Codec.encode(charset.name(), this); }
    public byte[] getBytes(String charset) throws UnsupportedEncodingException { return Codec.encode(Codec.named(charset), this); }

    public int codePointAt(int index) {
        if (index < 0 || index >= length())
            throw new StringIndexOutOfBoundsException("index " + index + ", length " + length());
        return Character.codePointAt(this, index);
    }

    public int codePointBefore(int index) {
        if (index < 1 || index > length())
            throw new StringIndexOutOfBoundsException(index);
        return Character.codePointBefore(this, index);
    }

    public int codePointCount(int start, int end) { return Character.codePointCount(this, start, end); }

    private static void checkPiece(int start, int count, int length) {
        if (start < 0 || count < 0 || count > length - start)
            throw new StringIndexOutOfBoundsException("offset " + start + ", count " + count + ", length " + length);
    }

    /** Null if the expression means more than its own text. */
    private native String[] splitAtPlainText(String regex, int limit);
    private native String replaceText(String old, String replacement);
    private native int indexOfUnit(char unit, int from);
    private native String copy();

    // The callers of these two have checked the range.
    static native String ofUnits(char[] units, int start, int count);
    native void copyUnits(int start, int count, char[] units, int at);
}
