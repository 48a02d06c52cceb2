package java.time;

import java.io.Serializable;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import shufflescope.time.Faults;

public final class Instant implements Temporal, Comparable<Instant>, Serializable {
    public static final Instant EPOCH = new Instant(Duration.ZERO);

    private final Duration sinceEpoch;

    private Instant(Duration sinceEpoch) {
        if (sinceEpoch.getSeconds() < -31557014167219200L || sinceEpoch.getSeconds() > 31556889864403199L)
            throw new DateTimeException("Instant exceeds minimum or maximum instant");
        this.sinceEpoch = sinceEpoch;
    }

    public static Instant now() { return ofEpochMilli(System.currentTimeMillis()); }
    public static Instant ofEpochMilli(long millis) { return new Instant(Duration.ofMillis(millis)); }
    public static Instant ofEpochSecond(long seconds) { return ofEpochSecond(seconds, 0); }
    public static Instant ofEpochSecond(long seconds, long nanos) { return new Instant(Duration.ofSeconds(seconds, nanos)); }
    public static Instant parse(CharSequence text) { return DateTimeFormatter.ISO_INSTANT.parse(text, Instant::from); }

    public static Instant from(TemporalAccessor source) {
        return ofEpochSecond(Faults.obtain("Instant", source, ChronoField.INSTANT_SECONDS), source.getLong(ChronoField.NANO_OF_SECOND));
    }

    public long getEpochSecond() { return sinceEpoch.getSeconds(); }
    public int getNano() { return sinceEpoch.getNano(); }
    public long toEpochMilli() { return Math.addExact(Math.multiplyExact(getEpochSecond(), 1000), getNano() / 1000000); }
    public ZonedDateTime atZone(ZoneId zone) { return ZonedDateTime.ofInstant(this, zone); }

    @Override public boolean isSupported(TemporalField field) {
        return field == ChronoField.INSTANT_SECONDS || field == ChronoField.NANO_OF_SECOND || field == ChronoField.MILLI_OF_SECOND;
    }

    private ZonedDateTime inUtcFor(TemporalField field) {
        if (!isSupported(field))
            throw Faults.unsupported(field);
        return atZone(ZoneOffset.UTC);
    }

    private static Duration lengthOf(TemporalUnit unit) {
        if (unit.isDateBased() && unit != ChronoUnit.DAYS)
            throw Faults.unsupported(unit);
        return unit.getDuration();
    }

    @Override public long getLong(TemporalField field) { return field == ChronoField.INSTANT_SECONDS ? getEpochSecond() : field == ChronoField.NANO_OF_SECOND ? getNano() : inUtcFor(field).getLong(field); }
    @Override public Instant with(TemporalField field, long value) { return inUtcFor(field).with(field, value).toInstant(); }
    @Override public Instant plus(long count, TemporalUnit unit) { return new Instant(sinceEpoch.plus(lengthOf(unit).multipliedBy(count))); }
    @Override public long until(Temporal end, TemporalUnit unit) { return from(end).sinceEpoch.minus(sinceEpoch).dividedBy(lengthOf(unit)); }
    public Instant truncatedTo(TemporalUnit unit) { return atZone(ZoneOffset.UTC).truncatedTo(unit).toInstant(); }
    @Override public Instant minus(long count, TemporalUnit unit) { return plus(-count, unit); }
    @Override public Instant plus(TemporalAmount amount) { return (Instant) amount.addTo(this); }
    @Override public Instant minus(TemporalAmount amount) { return (Instant) amount.subtractFrom(this); }
    @Override public Instant with(TemporalAdjuster adjuster) { return (Instant) adjuster.adjustInto(this); }
    public Instant plusNanos(long count) { return plus(count, ChronoUnit.NANOS); }
    public Instant plusMillis(long count) { return plus(count, ChronoUnit.MILLIS); }
    public Instant plusSeconds(long count) { return plus(count, ChronoUnit.SECONDS); }
    public Instant minusNanos(long count) { return minus(count, ChronoUnit.NANOS); }
    public Instant minusMillis(long count) { return minus(count, ChronoUnit.MILLIS); }
    public Instant minusSeconds(long count) { return minus(count, ChronoUnit.SECONDS); }

    public boolean isBefore(Instant other) { return compareTo(other) < 0; }
    public boolean isAfter(Instant other) { return compareTo(other) > 0; }
    @Override public int compareTo(Instant other) { return sinceEpoch.compareTo(other.sinceEpoch); }
    @Override public boolean equals(Object other) { return other instanceof Instant && compareTo((Instant) other) == 0; }
    @Override public int hashCode() { return sinceEpoch.hashCode(); }

    @Override public String toString() {
        LocalDateTime utc = LocalDateTime.ofInstant(this, ZoneOffset.UTC);
        return utc + (utc.getSecond() == 0 && getNano() == 0 ? ":00Z" : "Z");
    }
}
