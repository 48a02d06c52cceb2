package java.util;

import java.io.Serializable;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import shufflescope.runtime.Host;

/** The linear congruential generator that Java's documentation specifies, so a seed gives the same numbers. */
public class Random implements Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long STATE_MASK = (1L << 48) - 1;

    private long state;
    /** Gaussian numbers come in pairs. NaN while none is waiting. */
    private double spareGaussian;

    /** So that two which have no seed give different numbers. */
    private static long unseededCount;

    public Random() {
        this((long) Host.seed() << 32 ^ Host.seed() ^ unseededCount++ * 0x9E3779B97F4A7C15L);
    }

    public Random(long seed) {
        setSeed(seed);
    }

    public void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & STATE_MASK;
        spareGaussian = Double.NaN;
    }

    protected int next(int bits) {
        state = state * MULTIPLIER + 11 & STATE_MASK;
        return (int) (state >>> 48 - bits);
    }

    public int nextInt() {
        return next(32);
    }

    public int nextInt(int bound) {
        checkPositive(bound > 0);
        if (Integer.bitCount(bound) == 1) return (int) ((long) next(31) * bound >> 31);
        int drawn = next(31);
        // The last, incomplete round of remainders would favour the small ones.
        while (drawn / bound >= (1L << 31) / bound) drawn = next(31);
        return drawn % bound;
    }

    public int nextInt(int origin, int bound) {
        checkOrdered(origin < bound);
        int width = bound - origin;
        int drawn = nextInt();
        if (Integer.bitCount(width) == 1) return origin + (drawn & width - 1);
        if (width < 0) {
            while (drawn < origin || drawn >= bound) drawn = nextInt();
            return drawn;
        }
        while ((drawn >>> 1) / width >= Integer.MAX_VALUE / width) drawn = nextInt();
        return origin + (drawn >>> 1) % width;
    }

    public long nextLong(long origin, long bound) {
        checkOrdered(origin < bound);
        long width = bound - origin;
        long drawn = nextLong();
        if (Long.bitCount(width) == 1) return origin + (drawn & width - 1);
        if (width < 0) {
            while (drawn < origin || drawn >= bound) drawn = nextLong();
            return drawn;
        }
        while ((drawn >>> 1) / width >= Long.MAX_VALUE / width) drawn = nextLong();
        return origin + (drawn >>> 1) % width;
    }

    public long nextLong() {
        long high = next(32);
        return (high << 32) + next(32);
    }

    public long nextLong(long bound) {
        checkPositive(bound > 0);
        return nextLong(0, bound);
    }

    public boolean nextBoolean() {
        return next(1) == 1;
    }

    public float nextFloat() {
        return next(24) / (float) (1 << 24);
    }

    public double nextDouble() {
        long high = next(26);
        return (high << 27 | next(27)) / (double) (1L << 53);
    }

    public double nextDouble(double bound) {
        if (!(bound > 0 && bound < Double.POSITIVE_INFINITY))
            throw new IllegalArgumentException("bound must be finite and positive");
        return nextDouble(0, bound);
    }

    public double nextDouble(double origin, double bound) {
        checkOrdered(origin < bound && bound - origin < Double.POSITIVE_INFINITY);
        double drawn = nextDouble() * (bound - origin) + origin;
        return drawn < bound ? drawn : Math.nextDown(bound);
    }

    public void nextBytes(byte[] bytes) {
        int drawn = 0;
        for (int i = 0; i < bytes.length; i++) {
            drawn = i % 4 == 0 ? nextInt() : drawn >> 8;
            bytes[i] = (byte) drawn;
        }
    }

    /** Marsaglia's polar method: a random point in the unit circle gives two numbers. */
    public double nextGaussian() {
        double spare = spareGaussian;
        spareGaussian = Double.NaN;
        if (!Double.isNaN(spare)) return spare;
        while (true) {
            double x = 2 * nextDouble() - 1;
            double y = 2 * nextDouble() - 1;
            double square = x * x + y * y;
            if (square > 0 && square < 1) {
                double scale = Math.sqrt(-2 * StrictMath.log(square) / square);
                spareGaussian = y * scale;
                return x * scale;
            }
        }
    }

    public IntStream ints() {
        return IntStream.generate(() -> nextInt());
    }

    public IntStream ints(long count) {
        return ints().limit(count);
    }

    public IntStream ints(int origin, int bound) {
        checkOrdered(origin < bound);
        return IntStream.generate(() -> nextInt(origin, bound));
    }

    public IntStream ints(long count, int origin, int bound) {
        return ints(origin, bound).limit(count);
    }

    public LongStream longs() {
        return LongStream.generate(() -> nextLong());
    }

    public LongStream longs(long count) {
        return longs().limit(count);
    }

    public LongStream longs(long origin, long bound) {
        checkOrdered(origin < bound);
        return LongStream.generate(() -> nextLong(origin, bound));
    }

    public LongStream longs(long count, long origin, long bound) {
        return longs(origin, bound).limit(count);
    }

    public DoubleStream doubles() {
        return DoubleStream.generate(() -> nextDouble());
    }

    public DoubleStream doubles(long count) {
        return doubles().limit(count);
    }

    public DoubleStream doubles(double origin, double bound) {
        checkOrdered(origin < bound);
        return DoubleStream.generate(() -> nextDouble(origin, bound));
    }

    public DoubleStream doubles(long count, double origin, double bound) {
        return doubles(origin, bound).limit(count);
    }

    private static void checkPositive(boolean isSo) {
        if (!isSo) throw new IllegalArgumentException("bound must be positive");
    }

    private static void checkOrdered(boolean isSo) {
        if (!isSo) throw new IllegalArgumentException("bound must be greater than origin");
    }
}
