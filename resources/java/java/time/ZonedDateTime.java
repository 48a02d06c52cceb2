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
import shufflescope.time.HasZone;

/** None of our zones changes its clocks, so each local time is there exactly once. */
public final class ZonedDateTime implements Temporal, Comparable<ZonedDateTime>, Serializable {
    private final LocalDateTime local;
    private final ZoneId zone;
    private final ZoneOffset offset;

    private ZonedDateTime(LocalDateTime local, ZoneId zone) {
        this.local = local;
        this.zone = zone;
        offset = zone.offsetAt(local.toEpochSecond(ZoneOffset.UTC));
    }

    public static ZonedDateTime now() { return now(ZoneId.systemDefault()); }
    public static ZonedDateTime now(ZoneId zone) { return ofInstant(Instant.now(), zone); }
    public static ZonedDateTime of(LocalDateTime local, ZoneId zone) { return new ZonedDateTime(local, zone); }
    public static ZonedDateTime of(LocalDate date, LocalTime time, ZoneId zone) { return of(date.atTime(time), zone); }
    public static ZonedDateTime ofInstant(Instant instant, ZoneId zone) { return of(LocalDateTime.ofInstant(instant, zone), zone); }
    public static ZonedDateTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_ZONED_DATE_TIME); }
    public static ZonedDateTime parse(CharSequence text, DateTimeFormatter formatter) { return formatter.parse(text, ZonedDateTime::from); }

    public static ZonedDateTime from(TemporalAccessor source) {
        if (source instanceof ZonedDateTime)
            return (ZonedDateTime) source;
        ZoneId zone = source instanceof HasZone ? ((HasZone) source).zone() : null;
        Faults.obtain("ZonedDateTime", source, zone == null ? ChronoField.OFFSET_SECONDS : ChronoField.INSTANT_SECONDS);
        return ofInstant(Instant.from(source), zone);
    }

    public LocalDateTime toLocalDateTime() { return local; }
    public LocalDate toLocalDate() { return local.toLocalDate(); }
    public LocalTime toLocalTime() { return local.toLocalTime(); }
    public ZoneId getZone() { return zone; }
    public ZoneOffset getOffset() { return offset; }
    public long toEpochSecond() { return local.toEpochSecond(offset); }
    public Instant toInstant() { return local.toInstant(offset); }
    public int getYear() { return local.getYear(); }
    public int getMonthValue() { return local.getMonthValue(); }
    public Month getMonth() { return local.getMonth(); }
    public int getDayOfMonth() { return local.getDayOfMonth(); }
    public int getDayOfYear() { return local.getDayOfYear(); }
    public DayOfWeek getDayOfWeek() { return local.getDayOfWeek(); }
    public int getHour() { return local.getHour(); }
    public int getMinute() { return local.getMinute(); }
    public int getSecond() { return local.getSecond(); }
    public int getNano() { return local.getNano(); }
    @Override public boolean isSupported(TemporalField field) { return field != null; }

    @Override public long getLong(TemporalField field) {
        return field == ChronoField.INSTANT_SECONDS ? toEpochSecond() : field == ChronoField.OFFSET_SECONDS ? offset.getTotalSeconds() : local.getLong(field);
    }

    @Override public ZonedDateTime with(TemporalField field, long value) {
        if (field == ChronoField.INSTANT_SECONDS)
            return plusSeconds(value - toEpochSecond());
        return field == ChronoField.OFFSET_SECONDS ? this : of(local.with(field, value), zone);
    }

    public ZonedDateTime withZoneSameInstant(ZoneId zone) { return ofInstant(toInstant(), zone); }
    public ZonedDateTime withZoneSameLocal(ZoneId zone) { return of(local, zone); }
    public ZonedDateTime truncatedTo(TemporalUnit unit) { return of(local.truncatedTo(unit), zone); }
    @Override public ZonedDateTime plus(long count, TemporalUnit unit) { return of(local.plus(count, unit), zone); }
    @Override public long until(Temporal end, TemporalUnit unit) { return local.until(from(end).withZoneSameInstant(zone).local, unit); }
    @Override public ZonedDateTime minus(long count, TemporalUnit unit) { return plus(-count, unit); }
    @Override public ZonedDateTime plus(TemporalAmount amount) { return (ZonedDateTime) amount.addTo(this); }
    @Override public ZonedDateTime minus(TemporalAmount amount) { return (ZonedDateTime) amount.subtractFrom(this); }
    @Override public ZonedDateTime with(TemporalAdjuster adjuster) { return (ZonedDateTime) adjuster.adjustInto(this); }
    public ZonedDateTime plusSeconds(long count) { return plus(count, ChronoUnit.SECONDS); }
    public ZonedDateTime plusMinutes(long count) { return plus(count, ChronoUnit.MINUTES); }
    public ZonedDateTime plusHours(long count) { return plus(count, ChronoUnit.HOURS); }
    public ZonedDateTime plusDays(long count) { return plus(count, ChronoUnit.DAYS); }
    public ZonedDateTime plusMonths(long count) { return plus(count, ChronoUnit.MONTHS); }
    public ZonedDateTime plusYears(long count) { return plus(count, ChronoUnit.YEARS); }
    public ZonedDateTime minusSeconds(long count) { return minus(count, ChronoUnit.SECONDS); }
    public ZonedDateTime minusMinutes(long count) { return minus(count, ChronoUnit.MINUTES); }
    public ZonedDateTime minusHours(long count) { return minus(count, ChronoUnit.HOURS); }
    public ZonedDateTime minusDays(long count) { return minus(count, ChronoUnit.DAYS); }
    public ZonedDateTime minusMonths(long count) { return minus(count, ChronoUnit.MONTHS); }
    public ZonedDateTime minusYears(long count) { return minus(count, ChronoUnit.YEARS); }
    public String format(DateTimeFormatter formatter) { return formatter.format(this); }

    public boolean isBefore(ZonedDateTime other) { return toInstant().isBefore(other.toInstant()); }
    public boolean isAfter(ZonedDateTime other) { return toInstant().isAfter(other.toInstant()); }
    public boolean isEqual(ZonedDateTime other) { return toInstant().equals(other.toInstant()); }
    @Override public boolean equals(Object other) { return other instanceof ZonedDateTime && compareTo((ZonedDateTime) other) == 0; }
    @Override public int hashCode() { return local.hashCode() ^ offset.hashCode() ^ Integer.rotateLeft(zone.hashCode(), 3); }
    @Override public String toString() { return local + offset.toString() + (zone instanceof ZoneOffset ? "" : "[" + zone + "]"); }

    @Override public int compareTo(ZonedDateTime other) {
        int order = toInstant().compareTo(other.toInstant());
        order = order != 0 ? order : local.compareTo(other.local);
        return order != 0 ? order : zone.getId().compareTo(other.zone.getId());
    }
}
