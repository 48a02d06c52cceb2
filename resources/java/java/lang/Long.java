package java.lang;

import shufflescope.runtime.Unsupported;

public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = 0x8000000000000000L;
    public static final long MAX_VALUE = 0x7fffffffffffffffL;
    public static final int SIZE = 64;
    public static final int BYTES = 8;
    public static final Class<Long> TYPE = long.class;

    /** The boxes of -128 to 127 are shared, so == holds for them. Each is made when first needed. */
    private static final Long[] SHARED = new Long[256];

    private final long value;

    public Long(long value) { this.value = value; }
    public Long(String text) { value = parseLong(text); }

    public static Long valueOf(long value) {
        if (value < -128 || value > 127)
            return new Long(value);
        int place = (int) value + 128;
        Long box = SHARED[place];
        return box != null ? box : (SHARED[place] = new Long(value));
    }

    public static Long valueOf(String text) { return valueOf(parseLong(text)); }
    public static Long valueOf(String text, int radix) { return valueOf(parseLong(text, radix)); }

    @Override public int intValue() { return (int) value; }
    @Override public long longValue() { return value; }
    @Override public float floatValue() { return value; }
    @Override public double doubleValue() { return value; }
    @Override public boolean equals(Object other) { return other instanceof Long && ((Long) other).value == value; }
    @Override public int compareTo(Long other) { return compare(value, other.value); }
    @Override public int hashCode() { return hashCode(value); }
    @Override public String toString() { return Digits.ofLong(value); }

    public static String toString(long value) { return Digits.ofLong(value); }
    public static int hashCode(long value) { return (int) (value ^ value >>> 32); }
    public static native int compare(long a, long b);
    public static int compareUnsigned(long a, long b) { return compare(a ^ MIN_VALUE, b ^ MIN_VALUE); }
    public static long max(long a, long b) { return a > b ? a : b; }
    public static long min(long a, long b) { return a < b ? a : b; }
    public static long sum(long a, long b) { return a + b; }
    public static int signum(long value) { return compare(value, 0); }

    public static long parseLong(String text) { return Digits.parse(text, 10, MAX_VALUE); }
    public static long parseLong(String text, int radix) { return Digits.parse(text, radix, MAX_VALUE); }
    public static Long decode(String text) { return valueOf(Digits.decode(text, MAX_VALUE)); }
    @Unsupported public static native long parseLong(CharSequence text, int start, int end, int radix);

    public static String toString(long value, int radix) { return Digits.signed(value, radix); }
    public static String toUnsignedString(long value) { return Digits.unsigned(value, 10); }
    public static String toUnsignedString(long value, int radix) { return Digits.unsigned(value, radix); }
    public static String toHexString(long value) { return toUnsignedString(value, 16); }
    public static String toOctalString(long value) { return toUnsignedString(value, 8); }
    public static String toBinaryString(long value) { return toUnsignedString(value, 2); }

    public static long highestOneBit(long value) { return value & MIN_VALUE >>> numberOfLeadingZeros(value); }
    public static long lowestOneBit(long value) { return value & -value; }
    public static int numberOfTrailingZeros(long value) { return bitCount(lowestOneBit(value) - 1); }
    public static long rotateLeft(long value, int bits) { return value << bits | value >>> -bits; }
    public static long rotateRight(long value, int bits) { return rotateLeft(value, -bits); }
    public static native int bitCount(long value);
    public static native int numberOfLeadingZeros(long value);
    public static long reverse(long value) { return mirrored(value, 1); }
    public static long reverseBytes(long value) { return mirrored(value, 8); }

    private static long mirrored(long value, int bitsPerPiece) {
        long result = 0;
        for (int shift = 0; shift < SIZE; shift += bitsPerPiece)
            result = result << bitsPerPiece | value >>> shift & (1 << bitsPerPiece) - 1;
        return result;
    }
}
