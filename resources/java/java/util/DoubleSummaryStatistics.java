package java.util;

import java.util.function.DoubleConsumer;

/**
 * It adds by Kahan's method, as Java's streams do, so a sum can differ in its last digits from that of a plain loop.
 */
public class DoubleSummaryStatistics implements DoubleConsumer {
    private long count;
    private double sum;
    /** By how much rounding has made the sum too large. */
    private double excess;
    /** Kahan's method turns an infinity into NaN, and this does not. */
    private double plainSum;
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;

    public void accept(double value) {
        count++;
        plainSum += value;
        add(value);
        min = Math.min(min, value);
        max = Math.max(max, value);
    }

    public void combine(DoubleSummaryStatistics other) {
        count += other.count;
        plainSum += other.plainSum;
        add(other.sum);
        add(-other.excess);
        min = Math.min(min, other.min);
        max = Math.max(max, other.max);
    }

    public final long getCount() {
        return count;
    }

    public final double getSum() {
        return Double.isNaN(sum - excess) && Double.isInfinite(plainSum) ? plainSum : sum - excess;
    }

    public final double getMin() {
        return min;
    }

    public final double getMax() {
        return max;
    }

    public final double getAverage() {
        return count == 0 ? 0 : getSum() / count;
    }

    public String toString() {
        return getClass().getSimpleName()
                + String.format(
                        "{count=%d, sum=%f, min=%f, average=%f, max=%f}", count, getSum(), min, getAverage(), max);
    }

    private void add(double value) {
        double corrected = value - excess;
        double before = sum;
        sum += corrected;
        excess = sum - before - corrected;
    }
}
