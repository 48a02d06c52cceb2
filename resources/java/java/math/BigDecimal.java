package java.math;

import shufflescope.runtime.Unsupported;

/** A whole number, and a scale that says how many of its digits stand behind the point. */
public class BigDecimal extends Number implements Comparable<BigDecimal> {
    public static final int ROUND_UP = 0, ROUND_DOWN = 1, ROUND_CEILING = 2, ROUND_FLOOR = 3, ROUND_HALF_UP = 4,
            ROUND_HALF_DOWN = 5, ROUND_HALF_EVEN = 6, ROUND_UNNECESSARY = 7;

    /** Java shares the numbers 0 to 10, and code that compares with == ZERO relies on it. */
    private static final BigDecimal[] SHARED = new BigDecimal[11];
    private static final BigInteger[] POWERS_OF_TEN = new BigInteger[64];

    public static final BigDecimal ZERO = valueOf(0);
    public static final BigDecimal ONE = valueOf(1);
    public static final BigDecimal TEN = valueOf(10);

    private final BigInteger unscaled;
    private final int scale;

    public BigDecimal(BigInteger unscaled, int scale) {
        this.unscaled = unscaled.signum() == 0 ? BigInteger.ZERO : unscaled;
        this.scale = scale;
    }

    private BigDecimal(BigDecimal same) { this(same.unscaled, same.scale); }
    public BigDecimal(BigInteger value) { this(value, 0); }
    public BigDecimal(int value) { this((long) value); }
    public BigDecimal(long value) { this(BigInteger.valueOf(value), 0); }
    public BigDecimal(double value) { this(exactly(value)); }
    public BigDecimal(String text) { this(DecimalReader.read(text)); }
    public BigDecimal(char[] text) { this(new String(text)); }
    public BigDecimal(BigInteger value, MathContext context) { this(value, 0, context); }
    public BigDecimal(BigInteger unscaled, int scale, MathContext context) { this(new BigDecimal(unscaled, scale).round(context)); }
    public BigDecimal(int value, MathContext context) { this((long) value, context); }
    public BigDecimal(long value, MathContext context) { this(valueOf(value).round(context)); }
    public BigDecimal(double value, MathContext context) { this(exactly(value).round(context)); }
    public BigDecimal(String text, MathContext context) { this(DecimalReader.read(text).round(context)); }

    public static BigDecimal valueOf(double value) { return DecimalReader.read(Double.toString(value)); }
    public static BigDecimal valueOf(long unscaled, int scale) { return scale == 0 ? valueOf(unscaled) : new BigDecimal(BigInteger.valueOf(unscaled), scale); }

    public static BigDecimal valueOf(long value) {
        if (value < 0 || value >= SHARED.length)
            return new BigDecimal(value);
        if (SHARED[(int) value] == null)
            SHARED[(int) value] = new BigDecimal(value);
        return SHARED[(int) value];
    }

    /** A double is a whole number over 2^n, which is that number times 5^n over 10^n. */
    private static BigDecimal exactly(double value) {
        if (!Double.isFinite(value))
            throw new NumberFormatException("Infinite or NaN");
        if (value == 0)
            return ZERO;
        int twos = Math.max(Math.getExponent(value), Double.MIN_EXPONENT) - 52;
        twos += Long.numberOfTrailingZeros((long) Math.scalb(value, -twos));
        BigInteger odd = BigInteger.valueOf((long) Math.scalb(value, -twos));
        return twos >= 0 ? new BigDecimal(odd.shiftLeft(twos)) : new BigDecimal(odd.multiply(BigInteger.valueOf(5).pow(-twos)), -twos);
    }

    private static BigInteger withZeros(BigInteger value, long count) {
        if (count <= 0 || value.signum() == 0)
            return value;
        if (count >= POWERS_OF_TEN.length)
            return value.multiply(BigInteger.TEN.pow(checked(count)));
        if (POWERS_OF_TEN[(int) count] == null)
            POWERS_OF_TEN[(int) count] = BigInteger.TEN.pow((int) count);
        return value.multiply(POWERS_OF_TEN[(int) count]);
    }

    private static int checked(long scale) {
        if (scale != (int) scale)
            throw new ArithmeticException(scale > 0 ? "Underflow" : "Overflow");
        return (int) scale;
    }

    private BigInteger unscaledAt(int largerScale) { return withZeros(unscaled, (long) largerScale - scale); }

    public int signum() { return unscaled.signum(); }
    public int scale() { return scale; }
    public int precision() { return unscaled.abs().toString().length(); }
    public BigInteger unscaledValue() { return unscaled; }
    public BigDecimal ulp() { return valueOf(1, scale); }
    public BigDecimal negate() { return new BigDecimal(unscaled.negate(), scale); }
    public BigDecimal abs() { return signum() < 0 ? negate() : this; }
    public BigDecimal plus() { return this; }
    public BigDecimal min(BigDecimal other) { return compareTo(other) <= 0 ? this : other; }
    public BigDecimal max(BigDecimal other) { return compareTo(other) >= 0 ? this : other; }

    public BigDecimal add(BigDecimal other) {
        int common = Math.max(scale, other.scale);
        return new BigDecimal(unscaledAt(common).add(other.unscaledAt(common)), common);
    }

    public BigDecimal subtract(BigDecimal other) { return add(other.negate()); }

    public BigDecimal multiply(BigDecimal other) {
        return new BigDecimal(unscaled.multiply(other.unscaled), checked((long) scale + other.scale));
    }

    public BigDecimal pow(int exponent) {
        if (exponent < 0 || exponent > 999999999)
            throw new ArithmeticException("Invalid operation");
        return new BigDecimal(unscaled.pow(exponent), checked((long) scale * exponent));
    }

    public BigDecimal divide(BigDecimal divisor, int scale, RoundingMode mode) {
        long shift = (long) scale + divisor.scale - this.scale;
        // Java divides small numbers as longs, and so has their message.
        if (divisor.signum() == 0 && unscaled.bitLength() < Long.SIZE && shift < 19)
            throw new ArithmeticException("/ by zero");
        BigInteger below = withZeros(divisor.unscaled, -shift);
        BigInteger[] both = withZeros(unscaled, shift).divideAndRemainder(below);
        int sign = signum() * divisor.signum();
        boolean movesAway = both[1].signum() != 0
                && mode.roundsAway(sign, both[1].add(both[1]).abs().compareTo(below.abs()), both[0].intValue() % 2 != 0);
        return new BigDecimal(movesAway ? both[0].add(BigInteger.valueOf(sign)) : both[0], scale);
    }

    public BigDecimal divide(BigDecimal divisor, int scale, int mode) { return divide(divisor, scale, modeOf(mode)); }
    public BigDecimal divide(BigDecimal divisor, RoundingMode mode) { return divide(divisor, scale, mode); }
    public BigDecimal divide(BigDecimal divisor, int mode) { return divide(divisor, scale, mode); }

    /** If the quotient ends at all, it does so within as many more digits as the divisor has bits. */
    public BigDecimal divide(BigDecimal divisor) {
        int wanted = scaleOfQuotient(divisor);
        BigDecimal quotient = divide(divisor, checked((long) wanted + divisor.unscaled.abs().bitLength()), RoundingMode.DOWN);
        if (quotient.multiply(divisor).compareTo(this) != 0)
            throw new ArithmeticException("Non-terminating decimal expansion; no exact representable decimal result.");
        return quotient.withoutZerosBeyond(wanted);
    }

    public BigDecimal divide(BigDecimal divisor, MathContext context) {
        if (context.getPrecision() == 0 || signum() == 0)
            return divide(divisor);
        int wanted = scaleOfQuotient(divisor);
        int moreDigits = precision() - divisor.precision();
        if (withZeros(unscaled.abs(), -moreDigits).compareTo(withZeros(divisor.unscaled.abs(), moreDigits)) >= 0)
            moreDigits++;
        BigDecimal quotient = divide(divisor, checked((long) wanted + context.getPrecision() - moreDigits), context.getRoundingMode());
        return (quotient.multiply(divisor).compareTo(this) == 0 ? quotient.withoutZerosBeyond(wanted) : quotient).round(context);
    }

    public BigDecimal divideToIntegralValue(BigDecimal divisor) {
        int wanted = scaleOfQuotient(divisor);
        BigDecimal whole = divide(divisor, 0, RoundingMode.DOWN);
        return wanted > 0 ? whole.setScale(wanted) : whole.withoutZerosBeyond(wanted);
    }

    public BigDecimal remainder(BigDecimal divisor) { return subtract(divideToIntegralValue(divisor).multiply(divisor)); }
    public BigDecimal[] divideAndRemainder(BigDecimal divisor) { return new BigDecimal[] {divideToIntegralValue(divisor), remainder(divisor)}; }

    private int scaleOfQuotient(BigDecimal divisor) {
        if (divisor.signum() == 0)
            throw new ArithmeticException(signum() == 0 ? "Division undefined" : "Division by zero");
        return checked((long) scale - divisor.scale);
    }

    public BigDecimal add(BigDecimal other, MathContext context) { return add(other).round(context); }
    public BigDecimal subtract(BigDecimal other, MathContext context) { return subtract(other).round(context); }
    public BigDecimal multiply(BigDecimal other, MathContext context) { return multiply(other).round(context); }
    public BigDecimal negate(MathContext context) { return negate().round(context); }
    public BigDecimal abs(MathContext context) { return abs().round(context); }
    public BigDecimal plus(MathContext context) { return round(context); }
    @Unsupported public native BigDecimal pow(int exponent, MathContext context);
    @Unsupported public native BigDecimal remainder(BigDecimal divisor, MathContext context);

    /** Rounding 99 up to 100 makes one digit too many, which a second round removes. */
    public BigDecimal round(MathContext context) {
        int excess = context.getPrecision() == 0 ? 0 : precision() - context.getPrecision();
        return excess <= 0 ? this : setScale(checked((long) scale - excess), context.getRoundingMode()).round(context);
    }

    public BigDecimal setScale(int scale) { return setScale(scale, RoundingMode.UNNECESSARY); }
    public BigDecimal setScale(int scale, int mode) { return setScale(scale, modeOf(mode)); }

    public BigDecimal setScale(int scale, RoundingMode mode) {
        if (scale < this.scale)
            return divide(ONE, scale, mode);
        return scale == this.scale ? this : new BigDecimal(unscaledAt(scale), scale);
    }

    private static RoundingMode modeOf(int mode) {
        if (mode < ROUND_UP || mode > ROUND_UNNECESSARY)
            throw new IllegalArgumentException("Invalid rounding mode");
        return RoundingMode.valueOf(mode);
    }

    public BigDecimal scaleByPowerOfTen(int places) { return new BigDecimal(unscaled, checked((long) scale - places)); }
    public BigDecimal movePointLeft(int places) { return movePointRight(-places); }
    public BigDecimal stripTrailingZeros() { return signum() == 0 ? ZERO : withoutZerosBeyond(Integer.MIN_VALUE); }

    public BigDecimal movePointRight(int places) {
        BigDecimal moved = scaleByPowerOfTen(places);
        return places != 0 && moved.scale < 0 ? moved.setScale(0) : moved;
    }

    private BigDecimal withoutZerosBeyond(int leastScale) {
        if (signum() == 0)
            return new BigDecimal(unscaled, leastScale);
        String digits = unscaled.toString();
        int count = 0;
        while (scale - count > leastScale && digits.charAt(digits.length() - 1 - count) == '0')
            count++;
        return setScale(scale - count);
    }

    public BigInteger toBigInteger() { return setScale(0, RoundingMode.DOWN).unscaled; }
    public BigInteger toBigIntegerExact() { return setScale(0).unscaled; }
    @Override public int intValue() { return toBigInteger().intValue(); }
    @Override public long longValue() { return toBigInteger().longValue(); }
    @Override public float floatValue() { return Float.parseFloat(unscaled + "E" + -(long) scale); }
    @Override public double doubleValue() { return Double.parseDouble(unscaled + "E" + -(long) scale); }
    public int intValueExact() { return (int) exactly(Integer.SIZE); }
    public long longValueExact() { return exactly(Long.SIZE); }

    private long exactly(int bits) {
        if (signum() != 0 && precision() - scale > 19 || toBigIntegerExact().bitLength() >= bits)
            throw new ArithmeticException("Overflow");
        return longValue();
    }

    @Override public int compareTo(BigDecimal other) {
        int common = Math.max(scale, other.scale);
        return unscaledAt(common).compareTo(other.unscaledAt(common));
    }

    @Override public boolean equals(Object other) {
        return other instanceof BigDecimal && ((BigDecimal) other).scale == scale && ((BigDecimal) other).unscaled.equals(unscaled);
    }

    @Override public int hashCode() { return 31 * unscaled.hashCode() + scale; }

    @Override public String toString() {
        int digitCount = precision();
        long exponent = digitCount - 1L - scale;
        if (scale >= 0 && exponent >= -6)
            return toPlainString();
        return new BigDecimal(unscaled, digitCount - 1).toPlainString() + (exponent > 0 ? "E+" : "E") + exponent;
    }

    public String toPlainString() {
        if (scale <= 0)
            return unscaledAt(0).toString();
        String digits = unscaled.abs().toString();
        if (digits.length() <= scale)
            digits = "0".repeat(scale + 1 - digits.length()) + digits;
        int point = digits.length() - scale;
        return (signum() < 0 ? "-" : "") + digits.substring(0, point) + "." + digits.substring(point);
    }
}
