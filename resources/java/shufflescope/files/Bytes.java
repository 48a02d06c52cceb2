package shufflescope.files;

import java.io.UTFDataFormatException;
import java.nio.charset.MalformedInputException;

/** The loops over bytes that run for every record. Each checks its ranges, and throws as an array would. */
public final class Bytes {
    private Bytes() {
    }

    /** What streams ask of the part of an array that they are given. */
    public static void checkRange(int length, int at, int count) {
        if ((at | count) < 0 || count > length - at)
            throw new IndexOutOfBoundsException(
                    "Range [" + at + ", " + at + " + " + count + ") out of bounds for length " + length);
    }

    /** The number in `count` bytes, the highest first, without a sign unless they are 8. */
    public static native long get(byte[] bytes, int at, int count);

    /** Stores the lowest `count` bytes of a number, the highest of them first. */
    public static native void put(byte[] bytes, int at, int count, long value);

    /** The difference of the first bytes that differ, taken without a sign, or else of the lengths. */
    public static native int compare(byte[] a, int aAt, int aCount, byte[] b, int bAt, int bCount);

    /** From 1, each byte is added to 31 times the hash so far. */
    public static native int hash(byte[] bytes, int at, int count);

    /** The place of the first CR or LF from `at` on, or else `end`. */
    public static native int lineEnd(byte[] bytes, int at, int end);

    public static native int lineEndInChars(char[] chars, int at, int end);

    /** Half a surrogate pair counts as the '?' that it becomes. */
    public static native int utf8Size(String text);

    /** At the start of an array that has room for it. */
    public static native void putUtf8(String text, byte[] into);

    /** Null if the bytes are not well-formed UTF-8. */
    public static native String fromUtf8(byte[] bytes, int at, int count);

    public static void checkUtf8(byte[] bytes, int at, int count) throws MalformedInputException {
        if (fromUtf8(bytes, at, count) != null)
            return;
        int end = at + count;
        while (true) {
            int size = 1;
            while (size <= 4 && at + size <= end && fromUtf8(bytes, at, size) == null)
                size++;
            if (size > 4 || at + size > end)
                break;
            at += size;
        }
        // The fault is as long as the bytes that one U+FFFD replaces.
        int size = 1;
        while (at + size < end && new String(bytes, at, size + 1).length() == 1)
            size++;
        throw new MalformedInputException(size);
    }

    /** The text in DataOutput's own kind of UTF-8, behind two bytes that hold the length, if it fits in them. */
    public static native byte[] toModifiedUtf8(String text);

    /** The reverse, without the length. */
    public static native String fromModifiedUtf8(byte[] bytes, int count) throws UTFDataFormatException;
}
