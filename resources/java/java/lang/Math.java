package java.lang;

import java.util.Random;

public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;

    private static Random dice;

    private Math() {}

    public static int abs(int a) { return a < 0 ? -a : a; }
    public static long abs(long a) { return a < 0 ? -a : a; }
    // 0 - a, unlike -a, turns both zeros into 0.0.
    public static float abs(float a) { return a > 0 ? a : 0 - a; }
    public static double abs(double a) { return a > 0 ? a : 0 - a; }

    public static int max(int a, int b) { return a > b ? a : b; }
    public static long max(long a, long b) { return a > b ? a : b; }
    public static float max(float a, float b) { return (float) max((double) a, (double) b); }
    public static double max(double a, double b) { return a > b ? a : a < b ? b : Double.compare(a, b) > 0 ? a : b; }
    public static int min(int a, int b) { return a < b ? a : b; }
    public static long min(long a, long b) { return a < b ? a : b; }
    public static float min(float a, float b) { return (float) min((double) a, (double) b); }
    public static double min(double a, double b) { return -max(-a, -b); }
    public static float signum(float a) { return a > 0 ? 1 : a < 0 ? -1 : a; }
    public static double signum(double a) { return a > 0 ? 1 : a < 0 ? -1 : a; }

    public static native double floor(double a);
    public static native double ceil(double a);
    public static native double rint(double a);
    public static int round(float a) { return (int) roundHalfUp(a); }
    public static long round(double a) { return (long) roundHalfUp(a); }

    /** Adding 0.5 first would round twice. */
    private static double roundHalfUp(double a) {
        double below = floor(a);
        return a - below >= 0.5 ? below + 1 : below;
    }

    public static native double sqrt(double a);
    public static native double cbrt(double a);
    public static native double pow(double base, double exponent);
    public static native double exp(double a);
    public static native double expm1(double a);
    public static native double log(double a);
    public static native double log10(double a);
    public static native double log1p(double a);
    public static native double sin(double a);
    public static native double cos(double a);
    public static native double tan(double a);
    public static double asin(double a) { return Angles.asin(a); }
    public static double acos(double a) { return Angles.acos(a); }
    public static double atan(double a) { return Angles.atan(a); }
    public static double atan2(double y, double x) { return Angles.atan2(y, x); }
    public static native double sinh(double a);
    public static native double cosh(double a);
    public static native double tanh(double a);
    public static native double hypot(double x, double y);
    public static native double IEEEremainder(double a, double b);
    public static double toRadians(double degrees) { return degrees * (PI / 180); }
    public static double toDegrees(double radians) { return radians * (180 / PI); }

    public static native double copySign(double size, double sign);
    public static float copySign(float size, float sign) { return (float) copySign((double) size, (double) sign); }
    public static native double scalb(double a, int exponent);
    public static float scalb(float a, int exponent) { return (float) scalb((double) a, exponent); }
    public static int getExponent(double a) { return (int) (Double.doubleToRawLongBits(a) >>> 52 & 0x7ff) - 1023; }
    public static int getExponent(float a) { return (Float.floatToRawIntBits(a) >>> 23 & 0xff) - 127; }
    public static double ulp(double a) { return Double.isFinite(a) ? scalb(1.0, max(getExponent(a), -1022) - 52) : abs(a); }
    public static float ulp(float a) { return Float.isFinite(a) ? scalb(1f, max(getExponent(a), -126) - 23) : abs(a); }
    public static double nextDown(double a) { return -nextUp(-a); }
    public static float nextDown(float a) { return -nextUp(-a); }

    public static double nextUp(double a) {
        if (a != a || a == Double.POSITIVE_INFINITY)
            return a;
        return a == 0 ? Double.MIN_VALUE : Double.longBitsToDouble(Double.doubleToRawLongBits(a) + (a > 0 ? 1 : -1));
    }

    public static float nextUp(float a) {
        if (a != a || a == Float.POSITIVE_INFINITY)
            return a;
        return a == 0 ? Float.MIN_VALUE : Float.intBitsToFloat(Float.floatToRawIntBits(a) + (a > 0 ? 1 : -1));
    }

    public static double random() {
        if (dice == null)
            dice = new Random();
        return dice.nextDouble();
    }

    public static int floorDiv(int a, int b) { return (int) floorDiv((long) a, (long) b); }
    public static long floorDiv(long a, int b) { return floorDiv(a, (long) b); }
    public static long floorDiv(long a, long b) { return a % b != 0 && a < 0 != b < 0 ? a / b - 1 : a / b; }
    public static int floorMod(int a, int b) { return (int) floorMod((long) a, (long) b); }
    public static int floorMod(long a, int b) { return (int) floorMod(a, (long) b); }

    public static long floorMod(long a, long b) {
        long rest = a % b;
        return rest != 0 && rest < 0 != b < 0 ? rest + b : rest;
    }

    public static int addExact(int a, int b) { return toIntExact((long) a + b); }
    public static int subtractExact(int a, int b) { return toIntExact((long) a - b); }
    public static int multiplyExact(int a, int b) { return toIntExact((long) a * b); }
    public static int incrementExact(int a) { return addExact(a, 1); }
    public static int decrementExact(int a) { return addExact(a, -1); }
    public static int negateExact(int a) { return subtractExact(0, a); }
    public static long addExact(long a, long b) { return unlessOverflow(a + b, a + b < a != b < 0); }
    public static long subtractExact(long a, long b) { return unlessOverflow(a - b, a - b > a != b < 0); }
    public static long multiplyExact(long a, int b) { return multiplyExact(a, (long) b); }
    public static long incrementExact(long a) { return addExact(a, 1L); }
    public static long decrementExact(long a) { return addExact(a, -1L); }
    public static long negateExact(long a) { return subtractExact(0L, a); }

    public static long multiplyExact(long a, long b) {
        return unlessOverflow(a * b, b == -1 ? a == Long.MIN_VALUE : b != 0 && a * b / b != a);
    }

    public static int toIntExact(long a) {
        if (a < Integer.MIN_VALUE || a > Integer.MAX_VALUE)
            throw new ArithmeticException("integer overflow");
        return (int) a;
    }

    private static long unlessOverflow(long result, boolean hasOverflowed) {
        if (hasOverflowed)
            throw new ArithmeticException("long overflow");
        return result;
    }
}
