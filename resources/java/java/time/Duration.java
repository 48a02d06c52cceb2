package java.time;

import java.io.Serializable;
import java.math.BigInteger;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;
import shufflescope.text.Conventions;

/** The nanoseconds are never negative: half a second before zero is -1 second and 500 million of them. */
public final class Duration implements TemporalAmount, Comparable<Duration>, Serializable {
    public static final Duration ZERO = new Duration(0, 0);

    private static final long BILLION = 1000000000;

    private final long seconds;
    private final int nanos;

    private Duration(long seconds, int nanos) {
        this.seconds = seconds;
        this.nanos = nanos;
    }

    public static Duration ofDays(long days) { return ofSeconds(Math.multiplyExact(days, 86400)); }
    public static Duration ofHours(long hours) { return ofSeconds(Math.multiplyExact(hours, 3600)); }
    public static Duration ofMinutes(long minutes) { return ofSeconds(Math.multiplyExact(minutes, 60)); }
    public static Duration ofSeconds(long seconds) { return new Duration(seconds, 0); }
    public static Duration ofMillis(long millis) { return ofSeconds(millis / 1000, millis % 1000 * 1000000); }
    public static Duration ofNanos(long nanos) { return ofSeconds(0, nanos); }

    public static Duration ofSeconds(long seconds, long nanos) {
        return new Duration(Math.addExact(seconds, Math.floorDiv(nanos, BILLION)), (int) Math.floorMod(nanos, BILLION));
    }

    public static Duration of(long count, TemporalUnit unit) {
        if (unit.isDateBased() && unit != ChronoUnit.DAYS)
            throw new UnsupportedTemporalTypeException("Unit must not have an estimated duration");
        return unit.getDuration().multipliedBy(count);
    }

    public static Duration between(Temporal start, Temporal end) {
        long seconds = start.until(end, ChronoUnit.SECONDS);
        return ofSeconds(seconds, start.plus(seconds, ChronoUnit.SECONDS).until(end, ChronoUnit.NANOS));
    }

    public long getSeconds() { return seconds; }
    public int getNano() { return nanos; }
    public boolean isZero() { return seconds == 0 && nanos == 0; }
    public boolean isNegative() { return seconds < 0; }
    public long toDays() { return seconds / 86400; }
    public long toHours() { return seconds / 3600; }
    public long toMinutes() { return seconds / 60; }
    public long toSeconds() { return seconds; }
    public long toMillis() { return dividedBy(ofMillis(1)); }
    public long toNanos() { return Math.addExact(Math.multiplyExact(seconds, BILLION), nanos); }
    public long toDaysPart() { return toDays(); }
    public int toHoursPart() { return (int) (toHours() % 24); }
    public int toMinutesPart() { return (int) (toMinutes() % 60); }
    public int toSecondsPart() { return (int) (seconds % 60); }
    public int toMillisPart() { return nanos / 1000000; }

    public Duration plus(Duration other) { return ofSeconds(Math.addExact(seconds, other.seconds), nanos + other.nanos); }
    public Duration plus(long count, TemporalUnit unit) { return plus(of(count, unit)); }
    public Duration minus(Duration other) { return plus(other.negated()); }
    public Duration minus(long count, TemporalUnit unit) { return minus(of(count, unit)); }
    public Duration plusMillis(long count) { return plus(count, ChronoUnit.MILLIS); }
    public Duration plusSeconds(long count) { return plus(count, ChronoUnit.SECONDS); }
    public Duration plusMinutes(long count) { return plus(count, ChronoUnit.MINUTES); }
    public Duration plusHours(long count) { return plus(count, ChronoUnit.HOURS); }
    public Duration plusDays(long count) { return plus(count, ChronoUnit.DAYS); }
    public Duration minusMillis(long count) { return minus(count, ChronoUnit.MILLIS); }
    public Duration minusSeconds(long count) { return minus(count, ChronoUnit.SECONDS); }
    public Duration minusMinutes(long count) { return minus(count, ChronoUnit.MINUTES); }
    public Duration minusHours(long count) { return minus(count, ChronoUnit.HOURS); }
    public Duration minusDays(long count) { return minus(count, ChronoUnit.DAYS); }
    public Duration negated() { return ofSeconds(-seconds, -nanos); }
    public Duration abs() { return isNegative() ? negated() : this; }

    public Duration multipliedBy(long factor) {
        return ofSeconds(Math.addExact(Math.multiplyExact(seconds, factor), factor / BILLION * nanos), factor % BILLION * nanos);
    }

    public Duration dividedBy(long divisor) {
        if (divisor == 0)
            throw new ArithmeticException("Cannot divide by zero");
        BigInteger[] parts = inNanos().divide(BigInteger.valueOf(divisor)).divideAndRemainder(BigInteger.valueOf(BILLION));
        return ofSeconds(parts[0].longValue(), parts[1].longValue());
    }

    public long dividedBy(Duration divisor) {
        if (nanos == 0 && divisor.nanos == 0)
            return seconds / divisor.seconds;
        BigInteger quotient = inNanos().divide(divisor.inNanos());
        if (quotient.bitLength() >= Long.SIZE)
            throw new ArithmeticException("long overflow");
        return quotient.longValue();
    }

    private BigInteger inNanos() { return BigInteger.valueOf(seconds).multiply(BigInteger.valueOf(BILLION)).add(BigInteger.valueOf(nanos)); }
    @Override public Temporal subtractFrom(Temporal temporal) { return negated().addTo(temporal); }

    @Override public Temporal addTo(Temporal temporal) {
        Temporal moved = seconds == 0 ? temporal : temporal.plus(seconds, ChronoUnit.SECONDS);
        return nanos == 0 ? moved : moved.plus(nanos, ChronoUnit.NANOS);
    }

    @Override public int compareTo(Duration other) { return seconds != other.seconds ? Long.compare(seconds, other.seconds) : nanos - other.nanos; }
    @Override public boolean equals(Object other) { return other instanceof Duration && compareTo((Duration) other) == 0; }
    @Override public int hashCode() { return Long.hashCode(seconds) + 51 * nanos; }

    /** Such as PT8H6M12.345S, where each part has the sign. */
    @Override public String toString() {
        Duration size = abs();
        String sign = isNegative() ? "-" : "";
        String text = (size.toHours() == 0 ? "" : sign + size.toHours() + "H") + (size.toMinutesPart() == 0 ? "" : sign + size.toMinutesPart() + "M");
        if (size.toSecondsPart() == 0 && nanos == 0 && !text.isEmpty())
            return "PT" + text;
        return "PT" + text + sign + size.toSecondsPart() + ("." + Conventions.padded(size.nanos, 9)).replaceFirst("\\.?0*$", "") + "S";
    }
}
