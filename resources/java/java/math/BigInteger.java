package java.math;

import java.util.function.IntBinaryOperator;

public class BigInteger extends Number implements Comparable<BigInteger> {
    public static final BigInteger ZERO = new BigInteger(0, new int[0]);
    public static final BigInteger ONE = valueOf(1);
    public static final BigInteger TWO = valueOf(2);
    public static final BigInteger TEN = valueOf(10);

    private final int sign;
    private final int[] magnitude;

    private BigInteger(int sign, int[] magnitude) {
        this.sign = magnitude.length == 0 ? 0 : sign;
        this.magnitude = magnitude;
    }

    private BigInteger(BigInteger same) { this(same.sign, same.magnitude); }
    public BigInteger(String text) { this(text, 10); }
    public BigInteger(String text, int radix) { this(text.startsWith("-") ? -1 : 1, magnitudeOf(text, radix)); }
    public BigInteger(byte[] twosComplement) { this(ofTwosComplement(twosComplement)); }

    public BigInteger(int sign, byte[] magnitude) {
        this(sign, magnitudeOf(magnitude));
        if (sign < -1 || sign > 1)
            throw new NumberFormatException("Invalid signum value");
        if (sign == 0 && this.magnitude.length > 0)
            throw new NumberFormatException("signum-magnitude mismatch");
    }

    public static BigInteger valueOf(long value) {
        return new BigInteger(value < 0 ? -1 : 1, Magnitudes.ofUnsigned(value < 0 ? -value : value));
    }

    private static int[] magnitudeOf(String text, int radix) {
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX)
            throw new NumberFormatException("Radix out of range");
        String digits = text.startsWith("-") || text.startsWith("+") ? text.substring(1) : text;
        if (digits.indexOf('-') >= 0 || digits.indexOf('+') >= 0)
            throw new NumberFormatException("Illegal embedded sign character");
        if (digits.isEmpty())
            throw new NumberFormatException("Zero length BigInteger");
        int[] magnitude = Magnitudes.parse(digits, radix);
        if (magnitude == null) {
            // Java's message quotes only the group of digits, as many as fit an int, that holds the fault.
            digits = digits.replaceFirst("^0+", "");
            int size = Integer.toString(Integer.MAX_VALUE, radix).length() - 1;
            for (int end = (digits.length() - 1) % size + 1;; end += size)
                Integer.parseInt(digits.substring(Math.max(end - size, 0), end), radix);
        }
        return magnitude;
    }

    private static int[] magnitudeOf(byte[] bytes) {
        int[] digits = new int[(bytes.length + 3) / 4];
        for (int i = 0; i < bytes.length; i++)
            digits[i / 4] |= (bytes[bytes.length - 1 - i] & 0xff) << 8 * i;
        return Magnitudes.add(digits, ZERO.magnitude);
    }

    private static BigInteger ofTwosComplement(byte[] bytes) {
        if (bytes.length == 0)
            throw new NumberFormatException("Zero length BigInteger");
        BigInteger unsigned = new BigInteger(1, bytes);
        return bytes[0] < 0 ? unsigned.subtract(ONE.shiftLeft(8 * bytes.length)) : unsigned;
    }

    public int signum() { return sign; }
    public BigInteger negate() { return new BigInteger(-sign, magnitude); }
    public BigInteger abs() { return sign < 0 ? negate() : this; }
    public BigInteger min(BigInteger other) { return compareTo(other) < 0 ? this : other; }
    public BigInteger max(BigInteger other) { return compareTo(other) > 0 ? this : other; }

    public BigInteger add(BigInteger other) {
        if (sign == other.sign)
            return new BigInteger(sign, Magnitudes.add(magnitude, other.magnitude));
        int signOfLarger = Magnitudes.compare(magnitude, other.magnitude) > 0 ? sign : other.sign;
        return new BigInteger(signOfLarger, Magnitudes.distance(magnitude, other.magnitude));
    }

    public BigInteger subtract(BigInteger other) { return add(other.negate()); }

    public BigInteger multiply(BigInteger other) {
        return new BigInteger(sign * other.sign, Magnitudes.multiply(magnitude, other.magnitude));
    }

    public BigInteger[] divideAndRemainder(BigInteger divisor) {
        int[][] both = Magnitudes.divide(magnitude, divisor.magnitude);
        return new BigInteger[] {new BigInteger(sign * divisor.sign, both[0]), new BigInteger(sign, both[1])};
    }

    public BigInteger divide(BigInteger divisor) { return divideAndRemainder(divisor)[0]; }
    public BigInteger remainder(BigInteger divisor) { return divideAndRemainder(divisor)[1]; }

    public BigInteger mod(BigInteger modulus) {
        if (modulus.sign <= 0)
            throw new ArithmeticException("BigInteger: modulus not positive");
        BigInteger rest = remainder(modulus);
        return rest.sign < 0 ? rest.add(modulus) : rest;
    }

    public BigInteger pow(int exponent) {
        if (exponent < 0)
            throw new ArithmeticException("Negative exponent");
        if (exponent < 2)
            return exponent == 0 ? ONE : this;
        BigInteger even = multiply(this).pow(exponent / 2);
        return exponent % 2 == 0 ? even : multiply(even);
    }

    public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        BigInteger result = ONE.mod(modulus);
        BigInteger base = exponent.sign < 0 ? modInverse(modulus) : this;
        BigInteger bits = exponent.abs();
        for (int i = bits.bitLength() - 1; i >= 0; i--)
            result = result.multiply(result).multiply(bits.testBit(i) ? base : ONE).mod(modulus);
        return result;
    }

    /** Euclid's algorithm, which also keeps what multiple of this number each remainder is. */
    public BigInteger modInverse(BigInteger modulus) {
        BigInteger a = modulus, b = mod(modulus), timesA = ZERO, timesB = ONE;
        while (b.sign != 0) {
            BigInteger[] both = a.divideAndRemainder(b);
            BigInteger timesRest = timesA.subtract(both[0].multiply(timesB));
            a = b;
            b = both[1];
            timesA = timesB;
            timesB = timesRest;
        }
        if (!a.equals(ONE))
            throw new ArithmeticException("BigInteger not invertible.");
        return timesA.mod(modulus);
    }

    public BigInteger gcd(BigInteger other) {
        BigInteger a = this;
        while (other.sign != 0) {
            BigInteger rest = a.remainder(other);
            a = other;
            other = rest;
        }
        return a.abs();
    }

    /** Newton's method, from above. */
    public BigInteger sqrt() {
        if (sign < 0)
            throw new ArithmeticException("Negative BigInteger");
        BigInteger root = ONE.shiftLeft(bitLength() / 2 + 1);
        while (root.multiply(root).compareTo(this) > 0)
            root = root.add(divide(root)).shiftRight(1);
        return root;
    }

    /** Miller and Rabin's test with the primes up to 41, which no number below 3 * 10^24 can fool. */
    public boolean isProbablePrime(int certainty) {
        BigInteger number = abs();
        if (certainty <= 0 || number.compareTo(TWO) < 0)
            return certainty <= 0;
        BigInteger below = number.subtract(ONE);
        int twos = below.getLowestSetBit();
        for (int prime : new int[] {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41}) {
            if (number.remainder(valueOf(prime)).sign == 0)
                return number.equals(valueOf(prime));
            BigInteger power = valueOf(prime).modPow(below.shiftRight(twos), number);
            boolean passes = power.equals(ONE);
            for (int i = 0; i < twos && !passes; i++, power = power.multiply(power).mod(number))
                passes = power.equals(below);
            if (!passes)
                return false;
        }
        return true;
    }

    public BigInteger shiftLeft(int bits) {
        if (bits < 0)
            return shiftRight(-Math.max(bits, -Integer.MAX_VALUE));
        return new BigInteger(sign, Magnitudes.multiply(magnitude, Magnitudes.powerOfTwo(bits)));
    }

    /** It rounds down, as >> does. */
    public BigInteger shiftRight(int bits) {
        if (bits < 0)
            return shiftLeft(-Math.max(bits, -Integer.MAX_VALUE));
        return sign < 0 ? not().shiftRight(bits).not() : divide(ONE.shiftLeft(Math.min(bits, bitLength())));
    }

    public BigInteger not() { return negate().subtract(ONE); }
    public BigInteger and(BigInteger other) { return bitwise(other, (a, b) -> a & b); }
    public BigInteger or(BigInteger other) { return bitwise(other, (a, b) -> a | b); }
    public BigInteger xor(BigInteger other) { return bitwise(other, (a, b) -> a ^ b); }
    public BigInteger andNot(BigInteger other) { return and(other.not()); }
    public BigInteger setBit(int bit) { return or(ONE.shiftLeft(checked(bit))); }
    public BigInteger clearBit(int bit) { return andNot(ONE.shiftLeft(checked(bit))); }
    public BigInteger flipBit(int bit) { return xor(ONE.shiftLeft(checked(bit))); }
    public boolean testBit(int bit) { return sign < 0 ? !not().testBit(bit) : (digit(checked(bit) / 32) >>> bit & 1) != 0; }
    public int getLowestSetBit() { return and(negate()).bitLength() - 1; }

    public int bitLength() {
        if (sign <= 0)
            return sign == 0 ? 0 : not().bitLength();
        return 32 * magnitude.length - Integer.numberOfLeadingZeros(magnitude[magnitude.length - 1]);
    }

    public int bitCount() {
        int count = 0;
        for (int digit : (sign < 0 ? not() : this).magnitude)
            count += Integer.bitCount(digit);
        return count;
    }

    private static int checked(int bit) {
        if (bit < 0)
            throw new ArithmeticException("Negative bit address");
        return bit;
    }

    private int digit(int index) { return index < magnitude.length ? magnitude[index] : 0; }

    private BigInteger bitwise(BigInteger other, IntBinaryOperator operator) {
        int length = Math.max(bitLength(), other.bitLength()) / 8 + 1;
        byte[] ours = twosComplement(length);
        byte[] theirs = other.twosComplement(length);
        for (int i = 0; i < length; i++)
            ours[i] = (byte) operator.applyAsInt(ours[i], theirs[i]);
        return new BigInteger(ours);
    }

    public byte[] toByteArray() { return twosComplement(bitLength() / 8 + 1); }

    private byte[] twosComplement(int length) {
        BigInteger bits = sign < 0 ? not() : this;
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++)
            bytes[length - 1 - i] = (byte) (bits.digit(i / 4) >>> 8 * i ^ sign >> 1);
        return bytes;
    }

    @Override public int intValue() { return sign * digit(0); }
    @Override public long longValue() { return sign * ((long) digit(1) << 32 | digit(0) & 0xffffffffL); }
    @Override public float floatValue() { return Float.parseFloat(toString()); }
    @Override public double doubleValue() { return Double.parseDouble(toString()); }
    public int intValueExact() { return (int) exactly(Integer.SIZE, "int"); }
    public long longValueExact() { return exactly(Long.SIZE, "long"); }

    private long exactly(int bits, String type) {
        if (bitLength() >= bits)
            throw new ArithmeticException("BigInteger out of " + type + " range");
        return longValue();
    }

    @Override public int compareTo(BigInteger other) {
        return sign == other.sign ? sign * Magnitudes.compare(magnitude, other.magnitude) : sign < other.sign ? -1 : 1;
    }

    @Override public boolean equals(Object other) { return other instanceof BigInteger && compareTo((BigInteger) other) == 0; }

    @Override public int hashCode() {
        int hash = 0;
        for (int i = magnitude.length - 1; i >= 0; i--)
            hash = 31 * hash + magnitude[i];
        return sign * hash;
    }

    @Override public String toString() { return toString(10); }

    public String toString(int radix) {
        String digits = Magnitudes.print(magnitude, radix < Character.MIN_RADIX || radix > Character.MAX_RADIX ? 10 : radix);
        return sign < 0 ? "-" + digits : digits;
    }
}
