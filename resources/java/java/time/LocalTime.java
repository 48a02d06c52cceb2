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
import java.time.temporal.UnsupportedTemporalTypeException;
import shufflescope.text.Conventions;
import shufflescope.time.Faults;

public final class LocalTime implements Temporal, TemporalAdjuster, Comparable<LocalTime>, Serializable {
    static final long SECOND = 1000000000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE, DAY = 24 * HOUR;

    public static final LocalTime MIDNIGHT = new LocalTime(0);
    public static final LocalTime NOON = new LocalTime(DAY / 2);
    public static final LocalTime MIN = MIDNIGHT;
    public static final LocalTime MAX = new LocalTime(DAY - 1);

    /** Since midnight. */
    private final long nanos;

    private LocalTime(long nanos) { this.nanos = nanos; }

    public static LocalTime now() { return LocalDateTime.now().toLocalTime(); }
    public static LocalTime of(int hour, int minute) { return of(hour, minute, 0, 0); }
    public static LocalTime of(int hour, int minute, int second) { return of(hour, minute, second, 0); }
    public static LocalTime ofNanoOfDay(long nanos) { return new LocalTime(ChronoField.NANO_OF_DAY.checkValidValue(nanos)); }
    public static LocalTime ofSecondOfDay(long seconds) { return new LocalTime(ChronoField.SECOND_OF_DAY.checkValidValue(seconds) * SECOND); }
    public static LocalTime from(TemporalAccessor source) { return new LocalTime(Faults.obtain("LocalTime", source, ChronoField.NANO_OF_DAY)); }
    public static LocalTime parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_TIME); }
    public static LocalTime parse(CharSequence text, DateTimeFormatter formatter) { return formatter.parse(text, LocalTime::from); }

    public static LocalTime of(int hour, int minute, int second, int nano) {
        return new LocalTime(ChronoField.HOUR_OF_DAY.checkValidValue(hour) * HOUR + ChronoField.MINUTE_OF_HOUR.checkValidValue(minute) * MINUTE
                + ChronoField.SECOND_OF_MINUTE.checkValidValue(second) * SECOND + ChronoField.NANO_OF_SECOND.checkValidValue(nano));
    }

    public int getHour() { return (int) (nanos / HOUR); }
    public int getMinute() { return (int) (nanos / MINUTE % 60); }
    public int getSecond() { return toSecondOfDay() % 60; }
    public int getNano() { return (int) (nanos % SECOND); }
    public int toSecondOfDay() { return (int) (nanos / SECOND); }
    public long toNanoOfDay() { return nanos; }
    @Override public boolean isSupported(TemporalField field) { return field != null && field.isTimeBased(); }

    @Override public long getLong(TemporalField field) {
        long count = nanos / stepOf(field);
        switch ((ChronoField) field) {
            case NANO_OF_SECOND: return count % SECOND;
            case MILLI_OF_SECOND: return count % 1000;
            case SECOND_OF_MINUTE: case MINUTE_OF_HOUR: return count % 60;
            case HOUR_OF_AMPM: return count % 12;
            case CLOCK_HOUR_OF_AMPM: return (count + 11) % 12 + 1;
            case CLOCK_HOUR_OF_DAY: return (count + 23) % 24 + 1;
            default: return count;
        }
    }

    private static long stepOf(TemporalField field) {
        switch ((ChronoField) field) {
            case NANO_OF_SECOND: case NANO_OF_DAY: return 1;
            case MILLI_OF_SECOND: case MILLI_OF_DAY: return SECOND / 1000;
            case SECOND_OF_MINUTE: case SECOND_OF_DAY: return SECOND;
            case MINUTE_OF_HOUR: case MINUTE_OF_DAY: return MINUTE;
            case HOUR_OF_AMPM: case CLOCK_HOUR_OF_AMPM: case HOUR_OF_DAY: case CLOCK_HOUR_OF_DAY: return HOUR;
            case AMPM_OF_DAY: return DAY / 2;
            default: throw Faults.unsupported(field);
        }
    }

    @Override public LocalTime with(TemporalField field, long value) {
        ((ChronoField) field).checkValidValue(value);
        if (field == ChronoField.CLOCK_HOUR_OF_AMPM)
            return with(ChronoField.HOUR_OF_AMPM, value % 12);
        long step = stepOf(field);
        long finerPart = step == SECOND / 1000 ? nanos % step : 0;
        return new LocalTime(Math.floorMod(nanos - finerPart + (value - getLong(field)) * step, DAY));
    }

    /** It wraps round at midnight. */
    @Override public LocalTime plus(long count, TemporalUnit unit) {
        long step = nanosIn(unit);
        return new LocalTime(Math.floorMod(nanos + count % (DAY / step) * step, DAY));
    }

    @Override public long until(Temporal end, TemporalUnit unit) { return (from(end).nanos - nanos) / nanosIn(unit); }

    public LocalTime truncatedTo(TemporalUnit unit) {
        if (unit.isDateBased() && unit != ChronoUnit.DAYS)
            throw new UnsupportedTemporalTypeException("Unit is too large to be used for truncation");
        return new LocalTime(nanos - nanos % unit.getDuration().toNanos());
    }

    private static long nanosIn(TemporalUnit unit) {
        if (!unit.isTimeBased())
            throw Faults.unsupported(unit);
        return unit.getDuration().toNanos();
    }

    @Override public LocalTime minus(long count, TemporalUnit unit) { return plus(-count, unit); }
    @Override public LocalTime plus(TemporalAmount amount) { return (LocalTime) amount.addTo(this); }
    @Override public LocalTime minus(TemporalAmount amount) { return (LocalTime) amount.subtractFrom(this); }
    @Override public LocalTime with(TemporalAdjuster adjuster) { return (LocalTime) adjuster.adjustInto(this); }
    public LocalTime plusNanos(long count) { return plus(count, ChronoUnit.NANOS); }
    public LocalTime plusSeconds(long count) { return plus(count, ChronoUnit.SECONDS); }
    public LocalTime plusMinutes(long count) { return plus(count, ChronoUnit.MINUTES); }
    public LocalTime plusHours(long count) { return plus(count, ChronoUnit.HOURS); }
    public LocalTime minusNanos(long count) { return minus(count, ChronoUnit.NANOS); }
    public LocalTime minusSeconds(long count) { return minus(count, ChronoUnit.SECONDS); }
    public LocalTime minusMinutes(long count) { return minus(count, ChronoUnit.MINUTES); }
    public LocalTime minusHours(long count) { return minus(count, ChronoUnit.HOURS); }
    public LocalTime withHour(int value) { return with(ChronoField.HOUR_OF_DAY, value); }
    public LocalTime withMinute(int value) { return with(ChronoField.MINUTE_OF_HOUR, value); }
    public LocalTime withSecond(int value) { return with(ChronoField.SECOND_OF_MINUTE, value); }
    public LocalTime withNano(int value) { return with(ChronoField.NANO_OF_SECOND, value); }
    @Override public Temporal adjustInto(Temporal other) { return other.with(ChronoField.NANO_OF_DAY, nanos); }
    public LocalDateTime atDate(LocalDate date) { return date.atTime(this); }
    public String format(DateTimeFormatter formatter) { return formatter.format(this); }

    public boolean isBefore(LocalTime other) { return nanos < other.nanos; }
    public boolean isAfter(LocalTime other) { return nanos > other.nanos; }
    @Override public int compareTo(LocalTime other) { return Long.compare(nanos, other.nanos); }
    @Override public boolean equals(Object other) { return other instanceof LocalTime && ((LocalTime) other).nanos == nanos; }
    @Override public int hashCode() { return Long.hashCode(nanos); }

    /** It leaves out what is zero from the seconds on, three digits at a time. */
    @Override public String toString() {
        String text = Conventions.padded(getHour(), 2) + ":" + Conventions.padded(getMinute(), 2);
        if (nanos % MINUTE == 0)
            return text;
        int digits = getNano() % 1000000 == 0 ? 3 : getNano() % 1000 == 0 ? 6 : 9;
        return text + ":" + Conventions.padded(getSecond(), 2) + (getNano() == 0 ? "" : "." + Conventions.padded(getNano(), 9).substring(0, digits));
    }
}
