package java.time.format;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.util.LinkedHashMap;
import java.util.Map;
import shufflescope.time.Days;
import shufflescope.time.Faults;
import shufflescope.time.HasZone;

/** The fields that a text has given, and the date and time that follow from them. Java's messages name this class. */
final class Parsed implements TemporalAccessor, HasZone {
    Map<ChronoField, Long> fields = new LinkedHashMap<>();
    ZoneId zone;
    private LocalDate date;
    private LocalTime time;

    /** False if the field has been given another value already. */
    boolean put(ChronoField field, long value) {
        Long old = fields.put(field, value);
        return old == null || old == value;
    }

    /** Unless it is strict, 31 April is 30 April, and 24:00 is the start of the next day. */
    void resolve(boolean isStrict) {
        resolveDate(isStrict);
        resolveHour();
        if (fields.containsKey(ChronoField.HOUR_OF_DAY) && (fields.containsKey(ChronoField.MINUTE_OF_HOUR) || !fields.containsKey(ChronoField.SECOND_OF_MINUTE)))
            resolveTime(isStrict);
        if (zone == null && fields.containsKey(ChronoField.OFFSET_SECONDS))
            zone = ZoneOffset.ofTotalSeconds(get(ChronoField.OFFSET_SECONDS));
        if (date != null && time != null && zone != null) {
            ZoneId given = fields.containsKey(ChronoField.OFFSET_SECONDS) ? ZoneOffset.ofTotalSeconds(get(ChronoField.OFFSET_SECONDS)) : zone;
            fields.put(ChronoField.INSTANT_SECONDS, date.atTime(time).atZone(given).toEpochSecond());
        }
    }

    private int take(ChronoField field) {
        Long value = fields.remove(field);
        return value == null ? 0 : field.checkValidIntValue(value);
    }

    private void resolveDate(boolean isStrict) {
        if (fields.containsKey(ChronoField.YEAR_OF_ERA))
            fields.put(ChronoField.YEAR, (long) take(ChronoField.YEAR_OF_ERA));
        if (!fields.containsKey(ChronoField.YEAR))
            return;
        if (fields.containsKey(ChronoField.MONTH_OF_YEAR) && fields.containsKey(ChronoField.DAY_OF_MONTH)) {
            int year = take(ChronoField.YEAR), month = take(ChronoField.MONTH_OF_YEAR), day = take(ChronoField.DAY_OF_MONTH);
            date = LocalDate.of(year, month, isStrict ? day : Math.min(day, Days.inMonth(month, Days.isLeap(year))));
        } else if (fields.containsKey(ChronoField.DAY_OF_YEAR)) {
            date = LocalDate.ofYearDay(take(ChronoField.YEAR), take(ChronoField.DAY_OF_YEAR));
        }
        crossCheck(date);
    }

    private void resolveHour() {
        if (fields.containsKey(ChronoField.CLOCK_HOUR_OF_DAY))
            fields.put(ChronoField.HOUR_OF_DAY, takeClockHour(ChronoField.CLOCK_HOUR_OF_DAY) % 24);
        if (fields.containsKey(ChronoField.CLOCK_HOUR_OF_AMPM))
            fields.put(ChronoField.HOUR_OF_AMPM, takeClockHour(ChronoField.CLOCK_HOUR_OF_AMPM) % 12);
        if (fields.containsKey(ChronoField.HOUR_OF_AMPM) && fields.containsKey(ChronoField.AMPM_OF_DAY))
            fields.put(ChronoField.HOUR_OF_DAY, 12L * take(ChronoField.AMPM_OF_DAY) + take(ChronoField.HOUR_OF_AMPM));
    }

    private long takeClockHour(ChronoField field) {
        long hour = fields.remove(field);
        return hour == 0 ? 0 : field.checkValidValue(hour);
    }

    private void resolveTime(boolean isStrict) {
        long hour = fields.remove(ChronoField.HOUR_OF_DAY);
        int minute = take(ChronoField.MINUTE_OF_HOUR), nano = take(ChronoField.NANO_OF_SECOND);
        long second = fields.getOrDefault(ChronoField.SECOND_OF_MINUTE, 0L);
        boolean isEndOfDay = !isStrict && hour == 24 && minute == 0 && second == 0 && nano == 0;
        time = LocalTime.of(isEndOfDay ? 0 : ChronoField.HOUR_OF_DAY.checkValidIntValue(hour), minute, take(ChronoField.SECOND_OF_MINUTE), nano);
        crossCheck(time);
        if (isEndOfDay && date != null)
            date = date.plusDays(1);
    }

    /** A field that was not needed, such as the weekday, must agree with the rest. */
    private void crossCheck(TemporalAccessor resolved) {
        for (ChronoField field : fields.keySet().toArray(new ChronoField[0])) {
            if (resolved == null || !resolved.isSupported(field))
                continue;
            long given = fields.remove(field);
            if (given != resolved.getLong(field))
                throw new DateTimeException("Conflict found: Field " + field + " " + resolved.getLong(field) + " differs from " + field + " " + given + " derived from " + resolved);
        }
    }

    @Override public ZoneId zone() { return zone; }

    @Override public boolean isSupported(TemporalField field) {
        return date != null && date.isSupported(field) || time != null && time.isSupported(field) || fields.containsKey(field);
    }

    @Override public long getLong(TemporalField field) {
        if (!isSupported(field))
            throw Faults.unsupported(field);
        return fields.containsKey(field) ? fields.get(field) : field.isDateBased() ? date.getLong(field) : time.getLong(field);
    }

    @Override public String toString() {
        Object resolved = date == null ? time : time == null ? date : date + "T" + time;
        return fields + ",ISO" + (zone == null || zone instanceof ZoneOffset ? "" : "," + zone) + (resolved == null ? "" : " resolved to " + resolved);
    }
}
