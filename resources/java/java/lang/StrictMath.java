package java.lang;

/** Java prescribes every bit of these results. Functions whose algorithm we do not have, such as sin, are left out. */
public final class StrictMath {
    public static final double E = Math.E;
    public static final double PI = Math.PI;

    private StrictMath() {}

    public static double sqrt(double a) { return Math.sqrt(a); }
    public static double floor(double a) { return Math.floor(a); }
    public static double ceil(double a) { return Math.ceil(a); }
    public static double rint(double a) { return Math.rint(a); }
    public static double asin(double a) { return Angles.asin(a); }
    public static double acos(double a) { return Angles.acos(a); }
    public static double atan(double a) { return Angles.atan(a); }
    public static double atan2(double y, double x) { return Angles.atan2(y, x); }
    public static int round(float a) { return Math.round(a); }
    public static long round(double a) { return Math.round(a); }
    public static int abs(int a) { return Math.abs(a); }
    public static long abs(long a) { return Math.abs(a); }
    public static float abs(float a) { return Math.abs(a); }
    public static double abs(double a) { return Math.abs(a); }

    /**
     * Java prescribes each rounding, and a seeded Random's Gaussian numbers depend on them. With a = 2^power * (1 + f)
     * and s = f / (2 + f), log(1 + f) is 2s plus a series in s, which a fixed polynomial stands for.
     */
    public static double log(double a) {
        if (!(a > 0 && a < Double.POSITIVE_INFINITY))
            return Math.log(a);
        boolean isTiny = a < Double.MIN_NORMAL;
        long bits = Double.doubleToLongBits(isTiny ? Math.scalb(a, 54) : a);
        int leading = (int) (bits >> 32) & 0xfffff;
        int halvings = leading >= 0x6a09c ? 1 : 0;
        int power = (int) (bits >> 52) - 1023 - (isTiny ? 54 : 0) + halvings;
        double f = Double.longBitsToDouble(bits & (1L << 52) - 1 | (long) (1023 - halvings) << 52) - 1;
        double high = power * 6.93147180369123816490e-01;
        double low = power * 1.90821492927058770002e-10;
        if (leading == 0 || leading >= 0xffffe)
            return high - (f * f * (0.5 - 0.33333333333333333 * f) - low - f);
        double s = f / (2 + f);
        double s2 = s * s;
        double s4 = s2 * s2;
        double odd = s2 * (6.666666666666735130e-01 + s4 * (2.857142874366239149e-01
                + s4 * (1.818357216161805012e-01 + s4 * 1.479819860511658591e-01)));
        double even = s4 * (3.999999999940941908e-01 + s4 * (2.222219843214978396e-01 + s4 * 1.531383769920937332e-01));
        if (leading < 0x6147a || leading > 0x6b851)
            return high - (s * (f - (odd + even)) - low - f);
        double halfSquare = 0.5 * f * f;
        return high - (halfSquare - (s * (halfSquare + (odd + even)) + low) - f);
    }
}
