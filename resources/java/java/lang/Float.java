package java.lang;

public final class Float extends Number implements Comparable<Float> {
    public static final float POSITIVE_INFINITY = 1.0f / 0;
    public static final float NEGATIVE_INFINITY = -1.0f / 0;
    public static final float NaN = 0.0f / 0;
    public static final float MAX_VALUE = 3.4028235E38f;
    public static final float MIN_VALUE = 1.4E-45f;
    public static final float MIN_NORMAL = 1.17549435E-38f;
    public static final int MAX_EXPONENT = 127;
    public static final int MIN_EXPONENT = -126;
    public static final int SIZE = 32;
    public static final int BYTES = 4;
    public static final Class<Float> TYPE = float.class;

    private final float value;

    public Float(float value) { this.value = value; }
    public Float(double value) { this.value = (float) value; }
    public Float(String text) { value = parseFloat(text); }

    public static Float valueOf(float value) { return new Float(value); }
    public static Float valueOf(String text) { return new Float(parseFloat(text)); }
    public static native float parseFloat(String text);
    public static native String toString(float value);

    @Override public int intValue() { return (int) value; }
    @Override public long longValue() { return (long) value; }
    @Override public float floatValue() { return value; }
    @Override public double doubleValue() { return value; }
    @Override public boolean equals(Object other) { return other instanceof Float && compareTo((Float) other) == 0; }
    @Override public int compareTo(Float other) { return compare(value, other.value); }
    @Override public int hashCode() { return hashCode(value); }
    @Override public String toString() { return toString(value); }
    public boolean isNaN() { return isNaN(value); }
    public boolean isInfinite() { return isInfinite(value); }

    public static boolean isNaN(float value) { return value != value; }
    public static boolean isInfinite(float value) { return value > MAX_VALUE || value < -MAX_VALUE; }
    public static boolean isFinite(float value) { return value <= MAX_VALUE && value >= -MAX_VALUE; }
    public static float max(float a, float b) { return Math.max(a, b); }
    public static float min(float a, float b) { return Math.min(a, b); }
    public static float sum(float a, float b) { return a + b; }
    public static int hashCode(float value) { return floatToIntBits(value); }

    /** Unlike {@code <}, it is a total order: -0.0 comes before 0.0, and NaN last. */
    public static int compare(float a, float b) {
        return a < b ? -1 : a > b ? 1 : Integer.compare(floatToIntBits(a), floatToIntBits(b));
    }

    public static int floatToIntBits(float value) {
        return value != value ? 0x7fc00000 : floatToRawIntBits(value);
    }

    public static native int floatToRawIntBits(float value);
    public static native float intBitsToFloat(int bits);
}
