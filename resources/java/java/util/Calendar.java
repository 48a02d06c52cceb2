package java.util;

import java.io.Serializable;
import java.time.Instant;
import shufflescope.runtime.Host;
import shufflescope.text.Conventions;

/**
 * A time and its fields. Setting a field does not settle the time: that waits for the next read, when the fields that
 * were set last decide it. So setting the month to February and then the day to 1 works on 31 January too.
 */
public abstract class Calendar implements Serializable, Cloneable, Comparable<Calendar> {
    public static final int ERA = 0, YEAR = 1, MONTH = 2, WEEK_OF_YEAR = 3, WEEK_OF_MONTH = 4, DATE = 5,
            DAY_OF_MONTH = 5, DAY_OF_YEAR = 6, DAY_OF_WEEK = 7, DAY_OF_WEEK_IN_MONTH = 8, AM_PM = 9, HOUR = 10,
            HOUR_OF_DAY = 11, MINUTE = 12, SECOND = 13, MILLISECOND = 14, ZONE_OFFSET = 15, DST_OFFSET = 16,
            FIELD_COUNT = 17;
    public static final int SUNDAY = 1, MONDAY = 2, TUESDAY = 3, WEDNESDAY = 4, THURSDAY = 5, FRIDAY = 6, SATURDAY = 7;
    public static final int JANUARY = 0, FEBRUARY = 1, MARCH = 2, APRIL = 3, MAY = 4, JUNE = 5, JULY = 6, AUGUST = 7,
            SEPTEMBER = 8, OCTOBER = 9, NOVEMBER = 10, DECEMBER = 11, UNDECIMBER = 12;
    public static final int AM = 0, PM = 1;
    public static final int SHORT = 1, LONG = 2;

    /** Ages of a field. One that the user has set has a larger one, the larger the later. */
    static final int UNSET = 0, DERIVED = 1;

    int[] values = new int[FIELD_COUNT];
    int[] ages = new int[FIELD_COUNT];
    private int lastAge = DERIVED;
    private long time;
    private boolean hasTime;
    private boolean hasFields;
    private TimeZone zone;
    private boolean isLenient = true;
    private int firstWeekday;
    private int leastDaysInFirstWeek;

    Calendar(TimeZone zone, Locale locale) {
        this.zone = Objects.requireNonNull(zone);
        boolean isIso = locale != Locale.US && Conventions.hasIsoWeeks(locale);
        firstWeekday = isIso ? MONDAY : SUNDAY;
        leastDaysInFirstWeek = isIso ? 4 : 1;
    }

    public static Calendar getInstance() { return new GregorianCalendar(); }
    public static Calendar getInstance(TimeZone zone) { return new GregorianCalendar(zone); }
    public static Calendar getInstance(Locale locale) { return new GregorianCalendar(locale); }
    public static Calendar getInstance(TimeZone zone, Locale locale) { return new GregorianCalendar(zone, locale); }

    abstract long timeOfFields();
    abstract int[] fieldsOf(long time);
    public abstract void add(int field, int amount);
    public abstract void roll(int field, int amount);
    public abstract int getMinimum(int field);
    public abstract int getMaximum(int field);
    public abstract int getActualMaximum(int field);
    public abstract int getWeekYear();
    public abstract void setWeekDate(int weekYear, int week, int weekday);

    public void roll(int field, boolean isUp) { roll(field, isUp ? 1 : -1); }
    public int getActualMinimum(int field) { return getMinimum(field); }
    public final Date getTime() { return new Date(getTimeInMillis()); }
    public final void setTime(Date date) { setTimeInMillis(Objects.requireNonNull(date, "date must not be null").getTime()); }
    public final Instant toInstant() { return Instant.ofEpochMilli(getTimeInMillis()); }

    public long getTimeInMillis() {
        if (!hasTime)
            setTimeInMillis(timeOfFields());
        return time;
    }

    public void setTimeInMillis(long time) {
        this.time = time;
        hasTime = true;
        hasFields = false;
    }

    private void deriveFields() {
        if (hasTime && !hasFields) {
            values = fieldsOf(time);
            Arrays.fill(ages, DERIVED);
            hasFields = true;
        }
    }

    public int get(int field) {
        getTimeInMillis();
        deriveFields();
        return values[field];
    }

    public void set(int field, int value) {
        deriveFields();
        values[field] = value;
        ages[field] = ++lastAge;
        hasTime = false;
    }

    public final void set(int year, int month, int day) {
        set(YEAR, year);
        set(MONTH, month);
        set(DATE, day);
    }

    public final void set(int year, int month, int day, int hour, int minute) {
        set(year, month, day);
        set(HOUR_OF_DAY, hour);
        set(MINUTE, minute);
    }

    public final void set(int year, int month, int day, int hour, int minute, int second) {
        set(year, month, day, hour, minute);
        set(SECOND, second);
    }

    public final void clear() {
        values = new int[FIELD_COUNT];
        ages = new int[FIELD_COUNT];
        hasTime = false;
    }

    public final void clear(int field) {
        set(field, 0);
        ages[field] = UNSET;
    }

    public final boolean isSet(int field) { return hasTime || ages[field] != UNSET; }
    public TimeZone getTimeZone() { return zone; }
    public boolean isLenient() { return isLenient; }
    public void setLenient(boolean isLenient) { this.isLenient = isLenient; }
    public int getFirstDayOfWeek() { return firstWeekday; }
    public int getMinimalDaysInFirstWeek() { return leastDaysInFirstWeek; }

    public void setTimeZone(TimeZone zone) {
        this.zone = zone;
        hasFields = false;
    }

    public void setFirstDayOfWeek(int weekday) {
        if (weekday != firstWeekday)
            changeWeeks(weekday, leastDaysInFirstWeek);
    }

    public void setMinimalDaysInFirstWeek(int count) {
        if (count != leastDaysInFirstWeek)
            changeWeeks(firstWeekday, count);
    }

    private void changeWeeks(int weekday, int count) {
        firstWeekday = weekday;
        leastDaysInFirstWeek = count;
        hasFields = false;
        if (hasTime || ages[WEEK_OF_YEAR] != DERIVED && ages[WEEK_OF_MONTH] != DERIVED)
            return;
        Calendar copy = (Calendar) clone();
        copy.isLenient = true;
        copy.clear(WEEK_OF_YEAR);
        copy.clear(WEEK_OF_MONTH);
        for (int field = WEEK_OF_YEAR; field <= WEEK_OF_MONTH; field++)
            values[field] = ages[field] == DERIVED ? copy.get(field) : values[field];
    }

    /** The time, with this calendar left as it is. */
    private long settledTime() {
        if (hasTime)
            return time;
        Calendar copy = (Calendar) clone();
        copy.isLenient = true;
        return copy.getTimeInMillis();
    }

    public String getDisplayName(int field, int style, Locale locale) {
        if (style != SHORT && style != LONG || field == ERA)
            Host.refuse("Calendar.getDisplayName(" + field + ", " + style + ")");
        if (field == MONTH)
            return Conventions.months(locale, style == LONG)[get(MONTH)];
        if (field == DAY_OF_WEEK)
            return Conventions.weekdays(locale, style == LONG)[get(DAY_OF_WEEK) - SUNDAY];
        return field == AM_PM ? Conventions.halvesOfDay(locale)[get(AM_PM)] : null;
    }

    public boolean before(Object other) { return other instanceof Calendar && compareTo((Calendar) other) < 0; }
    public boolean after(Object other) { return other instanceof Calendar && compareTo((Calendar) other) > 0; }
    @Override public int compareTo(Calendar other) { return Long.compare(settledTime(), other.settledTime()); }

    @Override public boolean equals(Object other) {
        if (!(other instanceof Calendar))
            return false;
        Calendar that = (Calendar) other;
        return compareTo(that) == 0 && isLenient == that.isLenient && firstWeekday == that.firstWeekday
                && leastDaysInFirstWeek == that.leastDaysInFirstWeek && zone.equals(that.zone);
    }

    // Java's own two depend on the inner state of its time zones.
    @Override public int hashCode() { return refuse("hashCode").hashCode(); }
    @Override public String toString() { return refuse("toString"); }

    static String refuse(String method) {
        Host.refuse("Calendar." + method);
        return null;
    }

    @Override public Object clone() {
        try {
            Calendar copy = (Calendar) super.clone();
            copy.values = values.clone();
            copy.ages = ages.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}
