package java.time;

import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.util.Locale;
import shufflescope.text.Conventions;
import shufflescope.time.Days;
import shufflescope.time.Faults;

public enum Month implements TemporalAccessor, TemporalAdjuster {
    JANUARY, FEBRUARY, MARCH, APRIL, MAY, JUNE, JULY, AUGUST, SEPTEMBER, OCTOBER, NOVEMBER, DECEMBER;

    public static Month of(int number) {
        if (number < 1 || number > 12)
            throw new DateTimeException("Invalid value for MonthOfYear: " + number);
        return values()[number - 1];
    }

    public static Month from(TemporalAccessor source) { return of((int) Faults.obtain("Month", source, ChronoField.MONTH_OF_YEAR)); }
    public int getValue() { return ordinal() + 1; }
    public int length(boolean isLeap) { return Days.inMonth(getValue(), isLeap); }
    public Month plus(long months) { return values()[Math.floorMod(ordinal() + months % 12, 12)]; }
    public Month minus(long months) { return plus(-(months % 12)); }
    public Month firstMonthOfQuarter() { return values()[ordinal() / 3 * 3]; }
    public String getDisplayName(TextStyle style, Locale locale) { return Conventions.months(locale, style.compareTo(TextStyle.SHORT) < 0)[ordinal()]; }
    @Override public Temporal adjustInto(Temporal date) { return date.with(ChronoField.MONTH_OF_YEAR, getValue()); }
    @Override public boolean isSupported(TemporalField field) { return field == ChronoField.MONTH_OF_YEAR; }

    @Override public long getLong(TemporalField field) {
        if (!isSupported(field))
            throw Faults.unsupported(field);
        return getValue();
    }
}
