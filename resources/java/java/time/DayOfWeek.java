package java.time;

import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.util.Locale;
import shufflescope.text.Conventions;
import shufflescope.time.Faults;

public enum DayOfWeek implements TemporalAccessor, TemporalAdjuster {
    MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY;

    public static DayOfWeek of(int number) {
        if (number < 1 || number > 7)
            throw new DateTimeException("Invalid value for DayOfWeek: " + number);
        return values()[number - 1];
    }

    public static DayOfWeek from(TemporalAccessor source) { return of((int) Faults.obtain("DayOfWeek", source, ChronoField.DAY_OF_WEEK)); }
    public int getValue() { return ordinal() + 1; }
    public DayOfWeek plus(long days) { return values()[Math.floorMod(ordinal() + days % 7, 7)]; }
    public DayOfWeek minus(long days) { return plus(-(days % 7)); }
    public String getDisplayName(TextStyle style, Locale locale) { return Conventions.weekdays(locale, style.compareTo(TextStyle.SHORT) < 0)[getValue() % 7]; }
    @Override public Temporal adjustInto(Temporal date) { return date.with(ChronoField.DAY_OF_WEEK, getValue()); }
    @Override public boolean isSupported(TemporalField field) { return field == ChronoField.DAY_OF_WEEK; }

    @Override public long getLong(TemporalField field) {
        if (!isSupported(field))
            throw Faults.unsupported(field);
        return getValue();
    }
}
