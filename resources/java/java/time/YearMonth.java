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
import shufflescope.text.Conventions;
import shufflescope.time.Faults;

public final class YearMonth implements Temporal, Comparable<YearMonth>, Serializable {
    private final LocalDate first;

    private YearMonth(LocalDate first) { this.first = first; }

    public static YearMonth now() { return from(LocalDate.now()); }
    public static YearMonth of(int year, int month) { return new YearMonth(LocalDate.of(year, month, 1)); }
    public static YearMonth of(int year, Month month) { return of(year, month.getValue()); }
    public static YearMonth parse(CharSequence text) { return parse(text, DateTimeFormatter.ofPattern("uuuu-MM")); }
    public static YearMonth parse(CharSequence text, DateTimeFormatter formatter) { return formatter.parse(text, YearMonth::from); }

    public static YearMonth from(TemporalAccessor source) {
        long year = Faults.obtain("YearMonth", source, ChronoField.YEAR);
        return of((int) year, (int) Faults.obtain("YearMonth", source, ChronoField.MONTH_OF_YEAR));
    }

    public int getYear() { return first.getYear(); }
    public int getMonthValue() { return first.getMonthValue(); }
    public Month getMonth() { return first.getMonth(); }
    public boolean isLeapYear() { return first.isLeapYear(); }
    public int lengthOfMonth() { return first.lengthOfMonth(); }
    public LocalDate atDay(int day) { return first.withDayOfMonth(day); }
    public LocalDate atEndOfMonth() { return atDay(lengthOfMonth()); }

    @Override public boolean isSupported(TemporalField field) {
        return field == ChronoField.YEAR || field == ChronoField.YEAR_OF_ERA || field == ChronoField.MONTH_OF_YEAR;
    }

    private TemporalField checked(TemporalField field) {
        if (!isSupported(field))
            throw Faults.unsupported(field);
        return field;
    }

    private static TemporalUnit checked(TemporalUnit unit) {
        if (ChronoUnit.MONTHS.compareTo((ChronoUnit) unit) > 0)
            throw Faults.unsupported(unit);
        return unit;
    }

    @Override public long getLong(TemporalField field) { return first.getLong(checked(field)); }
    @Override public YearMonth with(TemporalField field, long value) { return new YearMonth(first.with(checked(field), value)); }
    @Override public YearMonth plus(long count, TemporalUnit unit) { return new YearMonth(first.plus(count, checked(unit))); }
    @Override public long until(Temporal end, TemporalUnit unit) { return first.until(from(end).first, checked(unit)); }
    @Override public YearMonth minus(long count, TemporalUnit unit) { return plus(-count, unit); }
    @Override public YearMonth plus(TemporalAmount amount) { return (YearMonth) amount.addTo(this); }
    @Override public YearMonth minus(TemporalAmount amount) { return (YearMonth) amount.subtractFrom(this); }
    @Override public YearMonth with(TemporalAdjuster adjuster) { return (YearMonth) adjuster.adjustInto(this); }
    public YearMonth plusMonths(long count) { return plus(count, ChronoUnit.MONTHS); }
    public YearMonth plusYears(long count) { return plus(count, ChronoUnit.YEARS); }
    public YearMonth minusMonths(long count) { return minus(count, ChronoUnit.MONTHS); }
    public YearMonth minusYears(long count) { return minus(count, ChronoUnit.YEARS); }
    public String format(DateTimeFormatter formatter) { return formatter.format(this); }

    public boolean isBefore(YearMonth other) { return compareTo(other) < 0; }
    public boolean isAfter(YearMonth other) { return compareTo(other) > 0; }
    @Override public int compareTo(YearMonth other) { return first.compareTo(other.first); }
    @Override public boolean equals(Object other) { return other instanceof YearMonth && compareTo((YearMonth) other) == 0; }
    @Override public int hashCode() { return getYear() ^ getMonthValue() << 27; }
    @Override public String toString() { return Conventions.padded(getYear(), 4) + "-" + Conventions.padded(getMonthValue(), 2); }
}
