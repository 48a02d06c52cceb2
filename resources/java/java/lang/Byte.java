package java.lang;

public final class Byte extends Number implements Comparable<Byte> {
    public static final byte MIN_VALUE = -128;
    public static final byte MAX_VALUE = 127;
    public static final int SIZE = 8;
    public static final int BYTES = 1;
    public static final Class<Byte> TYPE = byte.class;

    /** The boxes of -128 to 127 are shared, so == holds for them. Each is made when first needed. */
    private static final Byte[] SHARED = new Byte[256];

    private final byte value;

    public Byte(byte value) { this.value = value; }
    public Byte(String text) { value = parseByte(text); }

    public static Byte valueOf(byte value) {
        int place = value + 128;
        Byte box = SHARED[place];
        return box != null ? box : (SHARED[place] = new Byte(value));
    }

    public static Byte valueOf(String text) { return valueOf(parseByte(text)); }
    public static Byte valueOf(String text, int radix) { return valueOf(parseByte(text, radix)); }

    @Override public int intValue() { return value; }
    @Override public long longValue() { return value; }
    @Override public float floatValue() { return value; }
    @Override public double doubleValue() { return value; }
    @Override public boolean equals(Object other) { return other instanceof Byte && ((Byte) other).value == value; }
    @Override public int compareTo(Byte other) { return compare(value, other.value); }
    @Override public int hashCode() { return value; }
    @Override public String toString() { return Digits.ofLong(value); }

    public static String toString(byte value) { return Digits.ofLong(value); }
    public static int hashCode(byte value) { return value; }
    public static int compare(byte a, byte b) { return a - b; }
    public static int toUnsignedInt(byte value) { return value & 0xff; }
    public static long toUnsignedLong(byte value) { return value & 0xff; }
    public static byte parseByte(String text) { return parseByte(text, 10); }

    public static byte parseByte(String text, int radix) {
        return (byte) Digits.narrowed(text, radix, MAX_VALUE);
    }
}
