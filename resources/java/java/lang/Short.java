package java.lang;

public final class Short extends Number implements Comparable<Short> {
    public static final short MIN_VALUE = -32768;
    public static final short MAX_VALUE = 32767;
    public static final int SIZE = 16;
    public static final int BYTES = 2;
    public static final Class<Short> TYPE = short.class;

    /** The boxes of -128 to 127 are shared, so == holds for them. Each is made when first needed. */
    private static final Short[] SHARED = new Short[256];

    private final short value;

    public Short(short value) { this.value = value; }
    public Short(String text) { value = parseShort(text); }

    public static Short valueOf(short value) {
        if (value < -128 || value > 127)
            return new Short(value);
        int place = value + 128;
        Short box = SHARED[place];
        return box != null ? box : (SHARED[place] = new Short(value));
    }

    public static Short valueOf(String text) { return valueOf(parseShort(text)); }
    public static Short valueOf(String text, int radix) { return valueOf(parseShort(text, radix)); }

    @Override public int intValue() { return value; }
    @Override public long longValue() { return value; }
    @Override public float floatValue() { return value; }
    @Override public double doubleValue() { return value; }
    @Override public boolean equals(Object other) { return other instanceof Short && ((Short) other).value == value; }
    @Override public int compareTo(Short other) { return compare(value, other.value); }
    @Override public int hashCode() { return value; }
    @Override public String toString() { return Digits.ofLong(value); }

    public static String toString(short value) { return Digits.ofLong(value); }
    public static int hashCode(short value) { return value; }
    public static int compare(short a, short b) { return a - b; }
    public static int toUnsignedInt(short value) { return value & 0xffff; }
    public static long toUnsignedLong(short value) { return value & 0xffff; }
    public static short parseShort(String text) { return parseShort(text, 10); }

    public static short parseShort(String text, int radix) {
        return (short) Digits.narrowed(text, radix, MAX_VALUE);
    }
}
