package java.time;

import java.io.Serializable;
import java.time.chrono.ChronoLocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.util.Objects;
import shufflescope.time.Faults;

public final class LocalDateTime implements ChronoLocalDateTime<LocalDate>, Serializable {
    public static final LocalDateTime MIN = of(LocalDate.MIN, LocalTime.MIN);
    public static final LocalDateTime MAX = of(LocalDate.MAX, LocalTime.MAX);

    private static final int DAY_SECONDS = 86400;

    private final LocalDate date;
    private final LocalTime time;

    private LocalDateTime(LocalDate date, LocalTime time) {
        this.date = Objects.requireNonNull(date, "date");
        this.time = Objects.requireNonNull(time, "time");
    }

    public static LocalDateTime now() { return now(ZoneId.systemDefault()); }
    public static LocalDateTime now(ZoneId zone) { return ofInstant(Instant.now(), zone); }
    public static LocalDateTime of(LocalDate date, LocalTime time) { return new LocalDateTime(date, time); }
    public static LocalDateTime of(int year, int month, int day, int hour, int minute) { return of(year, month, day, hour, minute, 0); }
    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) { return of(year, month, day, hour, minute, second, 0); }
    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second, int nano) { return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second, nano)); }
    public static LocalDateTime of(int year, Month month, int day, int hour, int minute) { return of(year, month, day, hour, minute, 0); }
    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second) { return of(year, month.getValue(), day, hour, minute, second); }
    public static LocalDateTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_DATE_TIME); }
    public static LocalDateTime parse(CharSequence text, DateTimeFormatter formatter) { return formatter.parse(text, LocalDateTime::from); }

    public static LocalDateTime ofInstant(Instant instant, ZoneId zone) {
        return ofEpochSecond(instant.getEpochSecond(), instant.getNano(), zone.offsetAt(instant.getEpochSecond()));
    }

    public static LocalDateTime ofEpochSecond(long second, int nano, ZoneOffset offset) {
        long local = second + offset.getTotalSeconds();
        long nanos = Math.floorMod(local, DAY_SECONDS) * LocalTime.SECOND + ChronoField.NANO_OF_SECOND.checkValidValue(nano);
        return of(LocalDate.ofEpochDay(Math.floorDiv(local, DAY_SECONDS)), LocalTime.ofNanoOfDay(nanos));
    }

    public static LocalDateTime from(TemporalAccessor source) {
        LocalDate date = LocalDate.ofEpochDay(Faults.obtain("LocalDateTime", source, ChronoField.EPOCH_DAY));
        return of(date, LocalTime.ofNanoOfDay(Faults.obtain("LocalDateTime", source, ChronoField.NANO_OF_DAY)));
    }

    @Override public LocalDate toLocalDate() { return date; }
    @Override public LocalTime toLocalTime() { return time; }
    public int getYear() { return date.getYear(); }
    public int getMonthValue() { return date.getMonthValue(); }
    public Month getMonth() { return date.getMonth(); }
    public int getDayOfMonth() { return date.getDayOfMonth(); }
    public int getDayOfYear() { return date.getDayOfYear(); }
    public DayOfWeek getDayOfWeek() { return date.getDayOfWeek(); }
    public int getHour() { return time.getHour(); }
    public int getMinute() { return time.getMinute(); }
    public int getSecond() { return time.getSecond(); }
    public int getNano() { return time.getNano(); }
    public long toEpochSecond(ZoneOffset offset) { return date.toEpochDay() * DAY_SECONDS + time.toSecondOfDay() - offset.getTotalSeconds(); }
    public Instant toInstant(ZoneOffset offset) { return Instant.ofEpochSecond(toEpochSecond(offset), getNano()); }
    public ZonedDateTime atZone(ZoneId zone) { return ZonedDateTime.of(this, zone); }
    @Override public boolean isSupported(TemporalField field) { return date.isSupported(field) || time.isSupported(field); }
    @Override public long getLong(TemporalField field) { return field.isTimeBased() ? time.getLong(field) : date.getLong(field); }

    @Override public LocalDateTime with(TemporalField field, long value) {
        return field.isTimeBased() ? of(date, time.with(field, value)) : of(date.with(field, value), time);
    }

    @Override public LocalDateTime plus(long count, TemporalUnit unit) {
        if (unit.isDateBased())
            return of(date.plus(count, unit), time);
        return ofInstant(toInstant(ZoneOffset.UTC).plus(count, unit), ZoneOffset.UTC);
    }

    @Override public long until(Temporal end, TemporalUnit unit) {
        LocalDateTime last = from(end);
        if (unit.isTimeBased())
            return toInstant(ZoneOffset.UTC).until(last.toInstant(ZoneOffset.UTC), unit);
        // A last day that is not whole does not count.
        int direction = Integer.signum(last.date.compareTo(date));
        return date.until(direction * last.time.compareTo(time) < 0 ? last.date.minusDays(direction) : last.date, unit);
    }

    public LocalDateTime truncatedTo(TemporalUnit unit) { return of(date, time.truncatedTo(unit)); }
    @Override public LocalDateTime minus(long count, TemporalUnit unit) { return plus(-count, unit); }
    @Override public LocalDateTime plus(TemporalAmount amount) { return (LocalDateTime) amount.addTo(this); }
    @Override public LocalDateTime minus(TemporalAmount amount) { return (LocalDateTime) amount.subtractFrom(this); }
    @Override public LocalDateTime with(TemporalAdjuster adjuster) { return (LocalDateTime) adjuster.adjustInto(this); }
    public LocalDateTime plusNanos(long count) { return plus(count, ChronoUnit.NANOS); }
    public LocalDateTime plusSeconds(long count) { return plus(count, ChronoUnit.SECONDS); }
    public LocalDateTime plusMinutes(long count) { return plus(count, ChronoUnit.MINUTES); }
    public LocalDateTime plusHours(long count) { return plus(count, ChronoUnit.HOURS); }
    public LocalDateTime plusDays(long count) { return plus(count, ChronoUnit.DAYS); }
    public LocalDateTime plusWeeks(long count) { return plus(count, ChronoUnit.WEEKS); }
    public LocalDateTime plusMonths(long count) { return plus(count, ChronoUnit.MONTHS); }
    public LocalDateTime plusYears(long count) { return plus(count, ChronoUnit.YEARS); }
    public LocalDateTime minusNanos(long count) { return minus(count, ChronoUnit.NANOS); }
    public LocalDateTime minusSeconds(long count) { return minus(count, ChronoUnit.SECONDS); }
    public LocalDateTime minusMinutes(long count) { return minus(count, ChronoUnit.MINUTES); }
    public LocalDateTime minusHours(long count) { return minus(count, ChronoUnit.HOURS); }
    public LocalDateTime minusDays(long count) { return minus(count, ChronoUnit.DAYS); }
    public LocalDateTime minusWeeks(long count) { return minus(count, ChronoUnit.WEEKS); }
    public LocalDateTime minusMonths(long count) { return minus(count, ChronoUnit.MONTHS); }
    public LocalDateTime minusYears(long count) { return minus(count, ChronoUnit.YEARS); }
    public LocalDateTime withYear(int value) { return with(ChronoField.YEAR, value); }
    public LocalDateTime withMonth(int value) { return with(ChronoField.MONTH_OF_YEAR, value); }
    public LocalDateTime withDayOfMonth(int value) { return with(ChronoField.DAY_OF_MONTH, value); }
    public LocalDateTime withDayOfYear(int value) { return with(ChronoField.DAY_OF_YEAR, value); }
    public LocalDateTime withHour(int value) { return with(ChronoField.HOUR_OF_DAY, value); }
    public LocalDateTime withMinute(int value) { return with(ChronoField.MINUTE_OF_HOUR, value); }
    public LocalDateTime withSecond(int value) { return with(ChronoField.SECOND_OF_MINUTE, value); }
    public LocalDateTime withNano(int value) { return with(ChronoField.NANO_OF_SECOND, value); }
    public String format(DateTimeFormatter formatter) { return formatter.format(this); }

    public boolean isBefore(ChronoLocalDateTime<?> other) { return compareTo(other) < 0; }
    public boolean isAfter(ChronoLocalDateTime<?> other) { return compareTo(other) > 0; }
    public boolean isEqual(ChronoLocalDateTime<?> other) { return compareTo(other) == 0; }
    @Override public boolean equals(Object other) { return other instanceof LocalDateTime && isEqual((LocalDateTime) other); }
    @Override public int hashCode() { return date.hashCode() ^ time.hashCode(); }
    @Override public String toString() { return date + "T" + time; }

    @Override public int compareTo(ChronoLocalDateTime<?> other) {
        int order = date.compareTo(other.toLocalDate());
        return order != 0 ? order : time.compareTo(other.toLocalTime());
    }
}
