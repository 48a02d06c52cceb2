package java.math;

/** Whole numbers without a sign, as digits of 32 bits: the lowest first, and no zeros on top. */
final class Magnitudes {
    private Magnitudes() {}

    static native int compare(int[] a, int[] b);
    static native int[] add(int[] a, int[] b);
    /** The larger less the smaller. */
    static native int[] distance(int[] a, int[] b);
    static native int[] multiply(int[] a, int[] b);
    /** The quotient and the remainder. */
    static native int[][] divide(int[] a, int[] b);
    /** Null if one of the characters is no digit. */
    static native int[] parse(String digits, int radix);
    static native String print(int[] a, int radix);

    static int[] ofUnsigned(long value) {
        int high = (int) (value >>> 32);
        return high != 0 ? new int[] {(int) value, high} : value != 0 ? new int[] {(int) value} : new int[0];
    }

    static int[] powerOfTwo(int exponent) {
        int[] power = new int[exponent / 32 + 1];
        power[exponent / 32] = 1 << exponent;
        return power;
    }
}
