package java.lang;

public final class Double extends Number implements Comparable<Double> {
    public static final double POSITIVE_INFINITY = 1.0 / 0;
    public static final double NEGATIVE_INFINITY = -1.0 / 0;
    public static final double NaN = 0.0 / 0;
    public static final double MAX_VALUE = 1.7976931348623157E308;
    public static final double MIN_VALUE = 4.9E-324;
    public static final double MIN_NORMAL = 2.2250738585072014E-308;
    public static final int MAX_EXPONENT = 1023;
    public static final int MIN_EXPONENT = -1022;
    public static final int SIZE = 64;
    public static final int BYTES = 8;
    public static final Class<Double> TYPE = double.class;

    private final double value;

    public Double(double value) { this.value = value; }
    public Double(String text) { value = parseDouble(text); }

    public static Double valueOf(double value) { return new Double(value); }
    public static Double valueOf(String text) { return new Double(parseDouble(text)); }
    public static native double parseDouble(String text);
    public static native String toString(double value);

    @Override public int intValue() { return (int) value; }
    @Override public long longValue() { return (long) value; }
    @Override public float floatValue() { return (float) value; }
    @Override public double doubleValue() { return value; }
    @Override public boolean equals(Object other) { return other instanceof Double && compareTo((Double) other) == 0; }
    @Override public int compareTo(Double other) { return compare(value, other.value); }
    @Override public int hashCode() { return hashCode(value); }
    @Override public String toString() { return toString(value); }
    public boolean isNaN() { return isNaN(value); }
    public boolean isInfinite() { return isInfinite(value); }

    public static boolean isNaN(double value) { return value != value; }
    public static boolean isInfinite(double value) { return value > MAX_VALUE || value < -MAX_VALUE; }
    public static boolean isFinite(double value) { return value <= MAX_VALUE && value >= -MAX_VALUE; }
    public static double max(double a, double b) { return Math.max(a, b); }
    public static double min(double a, double b) { return Math.min(a, b); }
    public static double sum(double a, double b) { return a + b; }
    public static int hashCode(double value) { return Long.hashCode(doubleToLongBits(value)); }

    /** Unlike {@code <}, it is a total order: -0.0 comes before 0.0, and NaN last. */
    public static int compare(double a, double b) {
        return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b));
    }

    public static long doubleToLongBits(double value) {
        return value != value ? 0x7ff8000000000000L : doubleToRawLongBits(value);
    }

    public static native long doubleToRawLongBits(double value);
    public static native double longBitsToDouble(long bits);
}
