package java.lang;

import shufflescope.runtime.Unsupported;

public final class Integer extends Number implements Comparable<Integer> {
    public static final int MIN_VALUE = 0x80000000;
    public static final int MAX_VALUE = 0x7fffffff;
    public static final int SIZE = 32;
    public static final int BYTES = 4;
    public static final Class<Integer> TYPE = int.class;

    /** The boxes of -128 to 127 are shared, so == holds for them. Each is made when first needed. */
    private static final Integer[] SHARED = new Integer[256];

    private final int value;

    public Integer(int value) { this.value = value; }
    public Integer(String text) { value = parseInt(text); }

    public static Integer valueOf(int value) {
        if (value < -128 || value > 127)
            return new Integer(value);
        int place = value + 128;
        Integer box = SHARED[place];
        return box != null ? box : (SHARED[place] = new Integer(value));
    }

    public static Integer valueOf(String text) { return valueOf(parseInt(text)); }
    public static Integer valueOf(String text, int radix) { return valueOf(parseInt(text, radix)); }

    @Override public int intValue() { return value; }
    @Override public long longValue() { return value; }
    @Override public float floatValue() { return value; }
    @Override public double doubleValue() { return value; }
    @Override public boolean equals(Object other) { return other instanceof Integer && ((Integer) other).value == value; }
    @Override public int compareTo(Integer other) { return compare(value, other.value); }
    @Override public int hashCode() { return value; }
    @Override public String toString() { return Digits.ofLong(value); }

    public static String toString(int value) { return Digits.ofLong(value); }
    public static int hashCode(int value) { return value; }
    public static native int compare(int a, int b);
    public static int compareUnsigned(int a, int b) { return compare(a ^ MIN_VALUE, b ^ MIN_VALUE); }
    public static int max(int a, int b) { return a > b ? a : b; }
    public static int min(int a, int b) { return a < b ? a : b; }
    public static int sum(int a, int b) { return a + b; }
    public static int signum(int value) { return compare(value, 0); }

    public static native int parseInt(String text);
    public static int parseInt(String text, int radix) { return (int) Digits.parse(text, radix, MAX_VALUE); }
    public static Integer decode(String text) { return valueOf((int) Digits.decode(text, MAX_VALUE)); }
    @Unsupported public static native int parseInt(CharSequence text, int start, int end, int radix);

    public static String toString(int value, int radix) { return Digits.signed(value, radix); }
    public static String toUnsignedString(int value) { return Digits.unsigned(toUnsignedLong(value), 10); }
    public static String toUnsignedString(int value, int radix) { return Digits.unsigned(toUnsignedLong(value), radix); }
    public static String toHexString(int value) { return toUnsignedString(value, 16); }
    public static String toOctalString(int value) { return toUnsignedString(value, 8); }
    public static String toBinaryString(int value) { return toUnsignedString(value, 2); }

    public static int highestOneBit(int value) { return value & MIN_VALUE >>> numberOfLeadingZeros(value); }
    public static int lowestOneBit(int value) { return value & -value; }
    public static int numberOfTrailingZeros(int value) { return bitCount(lowestOneBit(value) - 1); }
    public static int rotateLeft(int value, int bits) { return value << bits | value >>> -bits; }
    public static int rotateRight(int value, int bits) { return rotateLeft(value, -bits); }
    public static long toUnsignedLong(int value) { return value & 0xffffffffL; }
    public static int bitCount(int value) { return Long.bitCount(toUnsignedLong(value)); }
    public static int numberOfLeadingZeros(int value) { return Long.numberOfLeadingZeros(toUnsignedLong(value)) - 32; }
    public static int reverse(int value) { return (int) (Long.reverse(value) >>> 32); }
    public static int reverseBytes(int value) { return (int) (Long.reverseBytes(value) >>> 32); }
    public static int divideUnsigned(int a, int b) { return (int) (toUnsignedLong(a) / toUnsignedLong(b)); }
    public static int remainderUnsigned(int a, int b) { return (int) (toUnsignedLong(a) % toUnsignedLong(b)); }
}
