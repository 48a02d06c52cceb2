package java.lang;

import shufflescope.runtime.Host;

/** All of StringBuilder and StringBuffer, which differ only in locking. {@code Self} is the one or the other. */
abstract class AbstractStringBuilder<Self extends Appendable> implements Appendable, CharSequence {
    // The native append knows these two fields by their order.
    private char[] units;
    private int count;

    AbstractStringBuilder(int capacity) { units = new char[capacity]; }

    public native Self append(String text);
    public Self append(Object value) { return append(String.valueOf(value)); }
    public Self append(StringBuffer text) { return append(String.valueOf(text)); }
    @Override public Self append(CharSequence text) { return append(unitsOf(text)); }
    public Self append(char[] text) { return append(String.valueOf(text)); }
    public Self append(boolean value) { return append(String.valueOf(value)); }
    public Self append(int value) { return append(Digits.ofLong(value)); }
    public Self append(long value) { return append(Digits.ofLong(value)); }
    public Self append(float value) { return append(Float.toString(value)); }
    public Self append(double value) { return append(Double.toString(value)); }
    public Self appendCodePoint(int codePoint) { return append(Character.toChars(codePoint)); }

    @Override public Self append(char unit) {
        if (count == units.length)
            ensureCapacity(count + 1);
        units[count++] = unit;
        return (Self) this;
    }

    @Override public Self append(CharSequence text, int start, int end) { return append(piece(unitsOf(text), start, end)); }
    public Self append(char[] text, int start, int length) { return append(piece(text, start, length)); }

    public Self insert(int at, String text) {
        if (at < 0 || at > count)
            throw new StringIndexOutOfBoundsException("offset " + at + ", length " + count);
        return replace(at, at, String.valueOf(text));
    }

    public Self insert(int at, Object value) { return insert(at, String.valueOf(value)); }
    public Self insert(int at, CharSequence text) { return insert(at, unitsOf(text)); }
    public Self insert(int at, CharSequence text, int start, int end) { return insert(at, piece(unitsOf(text), start, end)); }
    public Self insert(int at, char[] text) { return insert(at, String.valueOf(text)); }
    public Self insert(int at, char[] text, int start, int length) { return insert(at, String.valueOf(text, start, length)); }
    public Self insert(int at, boolean value) { return insert(at, String.valueOf(value)); }
    public Self insert(int at, char value) { return insert(at, String.valueOf(value)); }
    public Self insert(int at, int value) { return insert(at, String.valueOf(value)); }
    public Self insert(int at, long value) { return insert(at, String.valueOf(value)); }
    public Self insert(int at, float value) { return insert(at, String.valueOf(value)); }
    public Self insert(int at, double value) { return insert(at, String.valueOf(value)); }

    public Self replace(int start, int end, String text) {
        end = Math.min(end, count);
        checkRange(start, end);
        int newEnd = start + text.length();
        ensureCapacity(newEnd + count - end);
        Host.copyArray(units, end, units, newEnd, count - end);
        text.getChars(0, text.length(), units, start);
        count += newEnd - end;
        return (Self) this;
    }

    public Self delete(int start, int end) { return replace(start, end, ""); }

    public Self deleteCharAt(int index) {
        checkIndex(index);
        return delete(index, index + 1);
    }

    /** The two units of a surrogate pair keep their order. */
    public Self reverse() {
        String text = toString();
        for (int end = count, at = 0; end > 0;) {
            int size = Character.charCount(text.codePointBefore(end));
            end -= size;
            text.copyUnits(end, size, units, at);
            at += size;
        }
        return (Self) this;
    }

    @Override public int length() { return count; }
    public int capacity() { return units.length; }

    public void ensureCapacity(int capacity) {
        if (capacity > units.length)
            reallocate(Math.max(capacity, 2 * units.length + 2));
    }

    public void trimToSize() { reallocate(count); }

    public void setLength(int length) {
        if (length < 0)
            throw new StringIndexOutOfBoundsException(length);
        ensureCapacity(length);
        while (count < length)
            units[count++] = 0;
        count = length;
    }

    @Override public char charAt(int index) {
        checkIndex(index);
        return units[index];
    }

    public void setCharAt(int index, char unit) {
        checkIndex(index);
        units[index] = unit;
    }

    public int codePointAt(int index) { return Character.codePointAt(this, index); }
    public int indexOf(String part) { return toString().indexOf(part); }
    public int indexOf(String part, int from) { return toString().indexOf(part, from); }
    public int lastIndexOf(String part) { return toString().lastIndexOf(part); }
    public int lastIndexOf(String part, int from) { return toString().lastIndexOf(part, from); }
    public void getChars(int start, int end, char[] to, int at) { substring(start, end).getChars(0, end - start, to, at); }
    public String substring(int start) { return substring(start, count); }
    @Override public CharSequence subSequence(int start, int end) { return substring(start, end); }
    @Override public String toString() { return count == 0 ? "" : String.ofUnits(units, 0, count); }

    public String substring(int start, int end) {
        checkRange(start, end);
        return start == end ? "" : String.ofUnits(units, start, end - start);
    }

    private void reallocate(int capacity) {
        char[] old = units;
        units = new char[capacity];
        Host.copyArray(old, 0, units, 0, count);
    }

    private void checkIndex(int index) {
        if (index < 0 || index >= count)
            throw new StringIndexOutOfBoundsException("index " + index + ", length " + count);
    }

    private void checkRange(int start, int end) {
        if (start < 0 || start > end || end > count)
            throw new StringIndexOutOfBoundsException(describe(start, end, count));
    }

    /** A user's own CharSequence is read by charAt, since its toString may say something else. */
    private static String unitsOf(CharSequence text) {
        if (text == null || text instanceof String || text instanceof AbstractStringBuilder)
            return String.valueOf(text);
        char[] all = new char[text.length()];
        for (int i = 0; i < all.length; i++)
            all[i] = text.charAt(i);
        return String.valueOf(all);
    }

    private static String piece(String text, int start, int end) {
        if (start < 0 || start > end || end > text.length())
            throw new IndexOutOfBoundsException(describe(start, end, text.length()));
        return text.substring(start, end);
    }

    private static String piece(char[] text, int start, int length) {
        if (start < 0 || length < 0 || length > text.length - start)
            throw new IndexOutOfBoundsException(describe(start, start + length, text.length));
        return String.ofUnits(text, start, length);
    }

    private static String describe(int start, int end, int length) {
        return "start " + start + ", end " + end + ", length " + length;
    }
}
