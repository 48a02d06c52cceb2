package java.time;

import java.io.Serializable;
import java.time.chrono.ChronoLocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import shufflescope.text.Conventions;
import shufflescope.time.Days;
import shufflescope.time.Faults;

public final class LocalDate implements ChronoLocalDate, Serializable {
    public static final LocalDate MIN = of(-999999999, 1, 1);
    public static final LocalDate MAX = of(999999999, 12, 31);
    public static final LocalDate EPOCH = of(1970, 1, 1);

    private final int year;
    private final int month;
    private final int day;

    private LocalDate(int year, int month, int day) {
        this.year = year;
        this.month = month;
        this.day = day;
    }

    public static LocalDate now() { return LocalDateTime.now().toLocalDate(); }
    public static LocalDate now(ZoneId zone) { return LocalDateTime.now(zone).toLocalDate(); }
    public static LocalDate ofInstant(Instant instant, ZoneId zone) { return instant.atZone(zone).toLocalDate(); }
    public static LocalDate of(int year, Month month, int day) { return of(year, month.getValue(), day); }
    public static LocalDate parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_DATE); }
    public static LocalDate parse(CharSequence text, DateTimeFormatter formatter) { return formatter.parse(text, LocalDate::from); }

    public static LocalDate from(TemporalAccessor source) {
        return source instanceof LocalDate ? (LocalDate) source : ofEpochDay(Faults.obtain("LocalDate", source, ChronoField.EPOCH_DAY));
    }

    public static LocalDate of(int year, int month, int day) {
        ChronoField.YEAR.checkValidValue(year);
        ChronoField.MONTH_OF_YEAR.checkValidValue(month);
        ChronoField.DAY_OF_MONTH.checkValidValue(day);
        if (day <= Days.inMonth(month, Days.isLeap(year)))
            return new LocalDate(year, month, day);
        throw new DateTimeException(day == 29 ? "Invalid date 'February 29' as '" + year + "' is not a leap year" : "Invalid date '" + Month.of(month) + " " + day + "'");
    }

    public static LocalDate ofYearDay(int year, int day) {
        if (ChronoField.DAY_OF_YEAR.checkValidValue(day) == 366 && !Days.isLeap(year))
            throw new DateTimeException("Invalid date 'DayOfYear 366' as '" + year + "' is not a leap year");
        return of(year, 1, 1).plusDays(day - 1);
    }

    public static LocalDate ofEpochDay(long day) {
        int[] date = Days.dateOf(ChronoField.EPOCH_DAY.checkValidValue(day), false);
        return new LocalDate(date[0], date[1], date[2]);
    }

    public int getYear() { return year; }
    public int getMonthValue() { return month; }
    public Month getMonth() { return Month.of(month); }
    public int getDayOfMonth() { return day; }
    public int getDayOfYear() { return (int) (toEpochDay() - Days.startOf(year, 1, false)) + 1; }
    public DayOfWeek getDayOfWeek() { return DayOfWeek.of(Days.weekday(toEpochDay())); }
    public boolean isLeapYear() { return Days.isLeap(year); }
    public int lengthOfMonth() { return Days.inMonth(month, isLeapYear()); }
    public int lengthOfYear() { return isLeapYear() ? 366 : 365; }
    @Override public long toEpochDay() { return Days.startOf(year, month, false) + day - 1; }
    @Override public boolean isSupported(TemporalField field) { return field != null && field.isDateBased(); }

    @Override public long getLong(TemporalField field) {
        switch ((ChronoField) field) {
            case DAY_OF_WEEK: return Days.weekday(toEpochDay());
            case DAY_OF_MONTH: return day;
            case DAY_OF_YEAR: return getDayOfYear();
            case EPOCH_DAY: return toEpochDay();
            case ALIGNED_WEEK_OF_MONTH: return (day + 6) / 7;
            case ALIGNED_WEEK_OF_YEAR: return (getDayOfYear() + 6) / 7;
            case MONTH_OF_YEAR: return month;
            case YEAR_OF_ERA: return year > 0 ? year : 1 - year;
            case YEAR: return year;
            default: throw Faults.unsupported(field);
        }
    }

    @Override public LocalDate with(TemporalField field, long value) {
        long change = ((ChronoField) field).checkValidValue(value) - getLong(field);
        switch ((ChronoField) field) {
            case DAY_OF_MONTH: return of(year, month, (int) value);
            case DAY_OF_YEAR: return ofYearDay(year, (int) value);
            case ALIGNED_WEEK_OF_MONTH: case ALIGNED_WEEK_OF_YEAR: return plusWeeks(change);
            case MONTH_OF_YEAR: return plusMonths(change);
            case YEAR_OF_ERA: return plusYears(year > 0 ? change : -change);
            case YEAR: return plusYears(change);
            default: return plusDays(change);
        }
    }

    /** A day that the new month lacks becomes its last. */
    @Override public LocalDate plus(long count, TemporalUnit unit) {
        if (unit == ChronoUnit.DAYS || unit == ChronoUnit.WEEKS)
            return ofEpochDay(Math.addExact(toEpochDay(), unit == ChronoUnit.DAYS ? count : Math.multiplyExact(count, 7)));
        long months = monthNumber() + Math.multiplyExact(count, monthsIn(unit));
        int newYear = ChronoField.YEAR.checkValidIntValue(Math.floorDiv(months, 12));
        int newMonth = Math.floorMod(months, 12) + 1;
        return new LocalDate(newYear, newMonth, Math.min(day, Days.inMonth(newMonth, Days.isLeap(newYear))));
    }

    @Override public long until(Temporal end, TemporalUnit unit) {
        LocalDate last = from(end);
        if (unit == ChronoUnit.DAYS || unit == ChronoUnit.WEEKS)
            return (last.toEpochDay() - toEpochDay()) / (unit == ChronoUnit.DAYS ? 1 : 7);
        long months = last.monthNumber() - monthNumber();
        boolean isLastMonthShort = months > 0 ? last.day < day : last.day > day;
        return (months - (isLastMonthShort ? Long.signum(months) : 0)) / monthsIn(unit);
    }

    public Period until(ChronoLocalDate end) {
        long months = until(end, ChronoUnit.MONTHS);
        LocalDate last = from(end);
        // Java counts backwards from the day of the month as it is, even if the month that it comes to is shorter.
        long days = last.isBefore(this) ? last.day - day - (last.day > day ? last.lengthOfMonth() : 0) : last.toEpochDay() - plusMonths(months).toEpochDay();
        return Period.of((int) (months / 12), (int) (months % 12), (int) days);
    }

    private long monthNumber() { return 12L * year + month - 1; }

    private static long monthsIn(TemporalUnit unit) {
        if (!unit.isDateBased())
            throw Faults.unsupported(unit);
        return unit.getDuration().dividedBy(ChronoUnit.MONTHS.getDuration());
    }

    @Override public LocalDate minus(long count, TemporalUnit unit) { return plus(-count, unit); }
    @Override public LocalDate plus(TemporalAmount amount) { return (LocalDate) amount.addTo(this); }
    @Override public LocalDate minus(TemporalAmount amount) { return (LocalDate) amount.subtractFrom(this); }
    @Override public LocalDate with(TemporalAdjuster adjuster) { return (LocalDate) adjuster.adjustInto(this); }
    public LocalDate plusDays(long count) { return plus(count, ChronoUnit.DAYS); }
    public LocalDate plusWeeks(long count) { return plus(count, ChronoUnit.WEEKS); }
    public LocalDate plusMonths(long count) { return plus(count, ChronoUnit.MONTHS); }
    public LocalDate plusYears(long count) { return plus(count, ChronoUnit.YEARS); }
    public LocalDate minusDays(long count) { return minus(count, ChronoUnit.DAYS); }
    public LocalDate minusWeeks(long count) { return minus(count, ChronoUnit.WEEKS); }
    public LocalDate minusMonths(long count) { return minus(count, ChronoUnit.MONTHS); }
    public LocalDate minusYears(long count) { return minus(count, ChronoUnit.YEARS); }
    public LocalDate withYear(int value) { return with(ChronoField.YEAR, value); }
    public LocalDate withMonth(int value) { return with(ChronoField.MONTH_OF_YEAR, value); }
    public LocalDate withDayOfMonth(int value) { return with(ChronoField.DAY_OF_MONTH, value); }
    public LocalDate withDayOfYear(int value) { return with(ChronoField.DAY_OF_YEAR, value); }
    @Override public Temporal adjustInto(Temporal other) { return other.with(ChronoField.EPOCH_DAY, toEpochDay()); }

    public LocalDateTime atStartOfDay() { return atTime(LocalTime.MIDNIGHT); }
    public ZonedDateTime atStartOfDay(ZoneId zone) { return atStartOfDay().atZone(zone); }
    public LocalDateTime atTime(LocalTime time) { return LocalDateTime.of(this, time); }
    public LocalDateTime atTime(int hour, int minute) { return atTime(hour, minute, 0); }
    public LocalDateTime atTime(int hour, int minute, int second) { return atTime(LocalTime.of(hour, minute, second)); }
    public String format(DateTimeFormatter formatter) { return formatter.format(this); }

    public boolean isBefore(ChronoLocalDate other) { return compareTo(other) < 0; }
    public boolean isAfter(ChronoLocalDate other) { return compareTo(other) > 0; }
    public boolean isEqual(ChronoLocalDate other) { return compareTo(other) == 0; }
    @Override public boolean equals(Object other) { return other instanceof LocalDate && isEqual((LocalDate) other); }
    @Override public int hashCode() { return year & -2048 ^ year * 2048 + month * 64 + day; }

    @Override public int compareTo(ChronoLocalDate other) {
        LocalDate that = (LocalDate) other;
        return year != that.year ? year - that.year : month != that.month ? month - that.month : day - that.day;
    }

    @Override public String toString() {
        return (year > 9999 ? "+" : "") + Conventions.padded(year, 4) + "-" + Conventions.padded(month, 2) + "-" + Conventions.padded(day, 2);
    }
}
