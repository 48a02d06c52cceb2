package java.lang;

/**
 * The inverse circular functions, with the roundings that Java prescribes for StrictMath. A JVM uses them for Math too,
 * and C's differ in the last digit of one result in twenty, which a job that prints distances on the globe would show.
 * Each brings its argument close to 0, where a fixed polynomial stands for the function's series.
 */
final class Angles {
    /** A right angle is the sum of these two, to twice a double's precision. */
    private static final double RIGHT = Math.PI / 2;
    private static final double RIGHT_REST = 6.12323399573676603587e-17;

    private static final double[] SINE_ABOVE = {1.66666666666666657415e-01, -3.25565818622400915405e-01,
            2.01212532134862925881e-01, -4.00555345006794114027e-02, 7.91534994289814532176e-04,
            3.47933107596021167570e-05};
    private static final double[] SINE_BELOW = {1, -2.40339491173441421878e+00, 2.02094576023350569471e+00,
            -6.88283971605453293030e-01, 7.70381505559019352791e-02};
    private static final double[] TANGENT_EVEN = {3.33333333333329318027e-01, 1.42857142725034663711e-01,
            9.09088713343650656196e-02, 6.66107313738753120669e-02, 4.97687799461593236017e-02,
            1.62858201153657823623e-02};
    private static final double[] TANGENT_ODD = {-1.99999999998764832476e-01, -1.11111104054623557880e-01,
            -7.69187620504482999495e-02, -5.83357013379057348645e-02, -3.65315727442169155270e-02};

    private Angles() {}

    private static double polynomial(double[] coefficients, double x) {
        double sum = 0;
        for (int i = coefficients.length - 1; i >= 0; i--)
            sum = coefficients[i] + x * sum;
        return sum;
    }

    /** asin(x) / x - 1, from the square of x. */
    private static double sineExcess(double square) {
        return square * polynomial(SINE_ABOVE, square) / polynomial(SINE_BELOW, square);
    }

    /** Its square is exact. */
    private static double upperHalf(double number) {
        return Double.longBitsToDouble(Double.doubleToLongBits(number) >> 32 << 32);
    }

    static double asin(double sine) {
        double size = Math.abs(sine);
        if (size < 0.5)
            return sine + sine * sineExcess(sine * sine);
        double square = (1 - size) / 2;
        double root = Math.sqrt(square);
        double excess = sineExcess(square);
        if (size >= 0x1.f3333p-1)
            return Math.copySign(RIGHT - (2 * (root + root * excess) - RIGHT_REST), sine);
        double head = upperHalf(root);
        double tail = (square - head * head) / (root + head);
        double small = 2 * root * excess - (RIGHT_REST - 2 * tail);
        return Math.copySign(RIGHT / 2 - (small - (RIGHT / 2 - 2 * head)), sine);
    }

    static double acos(double cosine) {
        if (Math.abs(cosine) < 0.5)
            return RIGHT - (cosine - (RIGHT_REST - cosine * sineExcess(cosine * cosine)));
        double square = (1 - Math.abs(cosine)) / 2;
        double root = Math.sqrt(square);
        if (cosine < 0)
            return Math.PI - 2 * (root + (sineExcess(square) * root - RIGHT_REST));
        double head = upperHalf(root);
        return root == 0 ? 0 : 2 * (head + (sineExcess(square) * root + (square - head * head) / (root + head)));
    }

    /** x - atan(x). */
    private static double tangentExcess(double x) {
        double square = x * x;
        double fourth = square * square;
        return x * (square * polynomial(TANGENT_EVEN, fourth) + fourth * polynomial(TANGENT_ODD, fourth));
    }

    /** A known angle, in two parts, plus the small one that has this tangent. */
    private static double beside(double angle, double rest, double tangent) {
        return angle - (tangentExcess(tangent) - rest - tangent);
    }

    static double atan(double tangent) {
        double size = Math.abs(tangent);
        double angle = size < 0.4375 ? size - tangentExcess(size)
                : size < 0.6875 ? beside(4.63647609000806093515e-01, 2.26987774529616870924e-17, (2 * size - 1) / (2 + size))
                : size < 1.1875 ? beside(RIGHT / 2, RIGHT_REST / 2, (size - 1) / (size + 1))
                : size < 2.4375 ? beside(9.82793723247329054082e-01, 1.39033110312309984516e-17, (size - 1.5) / (1 + 1.5 * size))
                : beside(RIGHT, RIGHT_REST, -1 / size);
        return Math.copySign(angle, tangent);
    }

    static double atan2(double y, double x) {
        if (Double.isNaN(x) || Double.isNaN(y))
            return Double.NaN;
        if (x == 0 && y != 0 || Double.isInfinite(y) && !Double.isInfinite(x))
            return Math.copySign(RIGHT, y);
        double angle = y == 0 ? 0 : atan(Double.isInfinite(y) ? 1 : Math.abs(y / x));
        return Math.copySign(Math.copySign(1, x) > 0 ? angle : Math.PI - (angle - 2 * RIGHT_REST), y);
    }
}
