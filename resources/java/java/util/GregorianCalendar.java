package java.util;

import shufflescope.time.Days;

/** Before 15 October 1582 it is the Julian calendar. A job gets there by reading "17" with the pattern yyyy. */
public class GregorianCalendar extends Calendar {
    public static final int BC = 0, AD = 1;

    private static final long DAY_MILLIS = 86400000;
    private static final long FIRST_GREGORIAN_DAY = -141427;
    private static final int REFORM_YEAR = 1582;
    private static final int[] LEAST = {0, 1, 0, 1, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, -46800000, 0};
    private static final int[] MOST = {1, 292278994, 11, 53, 6, 31, 366, 7, 6, 1, 11, 23, 59, 59, 999, 50400000, 7200000};
    /** How many milliseconds one more of each field is, where that is always the same. */
    private static final long[] UNITS = {0, 0, 0, 7 * DAY_MILLIS, 7 * DAY_MILLIS, DAY_MILLIS, DAY_MILLIS, DAY_MILLIS,
            7 * DAY_MILLIS, DAY_MILLIS / 2, 3600000, 3600000, 60000, 1000, 1};
    private static final String NAMES = "ERA YEAR MONTH WEEK_OF_YEAR WEEK_OF_MONTH DAY_OF_MONTH DAY_OF_YEAR DAY_OF_WEEK "
            + "DAY_OF_WEEK_IN_MONTH AM_PM HOUR HOUR_OF_DAY MINUTE SECOND MILLISECOND ZONE_OFFSET DST_OFFSET";

    public GregorianCalendar() { this(TimeZone.getDefault()); }
    public GregorianCalendar(TimeZone zone) { this(zone, Locale.getDefault()); }
    public GregorianCalendar(Locale locale) { this(TimeZone.getDefault(), locale); }
    public GregorianCalendar(int year, int month, int day) { this(year, month, day, 0, 0, 0); }
    public GregorianCalendar(int year, int month, int day, int hour, int minute) { this(year, month, day, hour, minute, 0); }

    public GregorianCalendar(TimeZone zone, Locale locale) {
        super(zone, locale);
        setTimeInMillis(System.currentTimeMillis());
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        super(TimeZone.getDefault(), Locale.getDefault());
        set(year, month, day, hour, minute, second);
    }

    public boolean isLeapYear(int year) { return year < REFORM_YEAR ? year % 4 == 0 : Days.isLeap(year); }
    @Override public int getMinimum(int field) { return LEAST[field]; }
    @Override public int getMaximum(int field) { return MOST[field]; }

    /** The month counts from 0, and may lie outside the year. */
    private static long startOf(long year, int month, boolean isJulian) {
        return Days.startOf(year + Math.floorDiv(month, 12), Math.floorMod(month, 12) + 1, isJulian);
    }

    private static long startOf(long year, int month) {
        long start = startOf(year, month, false);
        return start >= FIRST_GREGORIAN_DAY ? start : startOf(year, month, true);
    }

    private static long onOrAfter(long day, int weekday) { return day + Math.floorMod(weekday - 1 - Days.weekday(day), 7); }

    /** The first day of week 1 of the year or month that begins with `start`. */
    private long firstWeekOf(long start) {
        long first = onOrAfter(start, getFirstDayOfWeek());
        return first - start >= getMinimalDaysInFirstWeek() ? first - 7 : first;
    }

    private int weekYearOf(long day, int year) {
        return day < firstWeekOf(startOf(year, 0)) ? year - 1 : day >= firstWeekOf(startOf(year + 1, 0)) ? year + 1 : year;
    }

    @Override int[] fieldsOf(long time) {
        int offset = getTimeZone().getOffset(time);
        long day = Math.floorDiv(time + offset, DAY_MILLIS);
        int millis = (int) (time + offset - day * DAY_MILLIS);
        int hour = millis / 3600000;
        int[] date = Days.dateOf(day, day < FIRST_GREGORIAN_DAY);
        int year = date[0];
        long monthStart = startOf(year, date[1] - 1);
        return new int[] {year > 0 ? AD : BC, year > 0 ? year : 1 - year, date[1] - 1,
                (int) (day - firstWeekOf(startOf(weekYearOf(day, year), 0))) / 7 + 1,
                (int) (day - firstWeekOf(monthStart) + 7) / 7, date[2], (int) (day - startOf(year, 0)) + 1,
                Days.weekday(day) % 7 + 1, (int) (day - monthStart) / 7 + 1, hour / 12, hour % 12, hour,
                millis / 60000 % 60, millis / 1000 % 60, millis % 1000, offset, 0};
    }

    @Override long timeOfFields() {
        for (int field = 0; !isLenient() && field < FIELD_COUNT; field++) {
            if (ages[field] > DERIVED && (values[field] < LEAST[field] || values[field] > MOST[field]))
                throw new IllegalArgumentException(NAMES.split(" ")[field]);
        }
        int era = valueOr(ERA, AD);
        if (era != AD && era != BC)
            throw new IllegalArgumentException("Invalid era");
        int year = era == AD ? valueOr(YEAR, 1970) : 1 - valueOr(YEAR, 1970);
        long day = dayOfFields(year, false);
        if (year < REFORM_YEAR || day < FIRST_GREGORIAN_DAY)
            day = dayOfFields(year, true);
        int clockAge = ages[HOUR_OF_DAY] == UNSET ? Math.max(ages[HOUR], ages[AM_PM]) : ageOfBoth(HOUR, AM_PM);
        long hour = ages[HOUR_OF_DAY] >= clockAge ? values[HOUR_OF_DAY] : values[HOUR] + 12L * values[AM_PM];
        long local = day * DAY_MILLIS + ((hour * 60 + values[MINUTE]) * 60 + values[SECOND]) * 1000 + values[MILLISECOND];
        int offset = ages[ZONE_OFFSET] > DERIVED ? values[ZONE_OFFSET] : getTimeZone().getOffset(local);
        long time = local - offset - values[DST_OFFSET];
        if (!isLenient())
            requireSameFields(fieldsOf(local - getTimeZone().getRawOffset()));
        return time;
    }

    private void requireSameFields(int[] settled) {
        for (int field = 0; field < ZONE_OFFSET; field++) {
            if (ages[field] > DERIVED && values[field] != settled[field])
                throw new IllegalArgumentException(NAMES.split(" ")[field] + ": " + values[field] + " -> " + settled[field]);
        }
    }

    private int valueOr(int field, int fallback) { return ages[field] == UNSET ? fallback : values[field]; }
    private int ageOfBoth(int a, int b) { return ages[a] == UNSET || ages[b] == UNSET ? UNSET : Math.max(ages[a], ages[b]); }

    /** There are five ways to name a day. The one that was set last wins, and one that is complete before the rest. */
    private int fieldThatNamesTheDay() {
        int inMonth = ageOfBoth(WEEK_OF_MONTH, DAY_OF_WEEK);
        int nth = ageOfBoth(DAY_OF_WEEK_IN_MONTH, DAY_OF_WEEK);
        int inYear = ageOfBoth(WEEK_OF_YEAR, DAY_OF_WEEK);
        if (ages[DATE] + ages[DAY_OF_YEAR] + inMonth + nth + inYear == UNSET) {
            inMonth = ages[WEEK_OF_MONTH];
            nth = Math.max(ages[DAY_OF_WEEK_IN_MONTH], ages[DAY_OF_WEEK]);
            inYear = ages[WEEK_OF_YEAR];
        }
        int latest = Math.max(Math.max(ages[DATE], ages[DAY_OF_YEAR]), Math.max(Math.max(inMonth, nth), inYear));
        if (latest == ages[DATE])
            return DATE;
        boolean isByMonth = latest == inMonth && ages[WEEK_OF_MONTH] >= ages[WEEK_OF_YEAR]
                || latest == nth && ages[DAY_OF_WEEK_IN_MONTH] >= ages[WEEK_OF_YEAR];
        if (isByMonth)
            return latest == inMonth && (latest != nth || ages[WEEK_OF_MONTH] >= ages[DAY_OF_WEEK_IN_MONTH]) ? WEEK_OF_MONTH : DAY_OF_WEEK_IN_MONTH;
        return latest == ages[DAY_OF_YEAR] ? DAY_OF_YEAR : WEEK_OF_YEAR;
    }

    private long dayOfFields(int year, boolean isJulian) {
        int field = fieldThatNamesTheDay();
        long start = startOf(year, field == DAY_OF_YEAR || field == WEEK_OF_YEAR ? 0 : values[MONTH], isJulian);
        long count = valueOr(field, 1);
        int weekday = valueOr(DAY_OF_WEEK, getFirstDayOfWeek());
        if (field == DATE || field == DAY_OF_YEAR)
            return start + count - 1;
        if (field != DAY_OF_WEEK_IN_MONTH)
            return onOrAfter(firstWeekOf(start), weekday) + 7 * (count - 1);
        // -1 is the last such weekday of the month.
        return onOrAfter(count >= 0 ? start + 7 * (count - 1) : startOf(year, values[MONTH] + 1, isJulian) + 7 * count, weekday);
    }

    private int year() { return get(ERA) == AD ? get(YEAR) : 1 - get(YEAR); }
    private long day() { return startOf(year(), 0) + get(DAY_OF_YEAR) - 1; }
    private int daysInMonth(int year, int month) { return Days.inMonth(month + 1, isLeapYear(year)); }
    @Override public int getWeekYear() { return weekYearOf(day(), year()); }

    @Override public void setWeekDate(int weekYear, int week, int weekday) {
        if (weekday < SUNDAY || weekday > SATURDAY)
            throw new IllegalArgumentException("invalid dayOfWeek: " + weekday);
        long day = onOrAfter(firstWeekOf(startOf(weekYear, 0)), weekday) + 7L * (week - 1);
        int[] date = Days.dateOf(day, day < FIRST_GREGORIAN_DAY);
        if (!isLenient() && weekYearOf(day, date[0]) != weekYear)
            throw new IllegalArgumentException();
        setDate(date[0], date[1] - 1, date[2]);
        getTimeInMillis();
    }

    private void setDate(int year, int month, int day) {
        set(ERA, year > 0 ? AD : BC);
        set(year > 0 ? year : 1 - year, month, Math.min(day, daysInMonth(year, month)));
    }

    @Override public int getActualMaximum(int field) {
        GregorianCalendar copy = (GregorianCalendar) clone();
        copy.setLenient(true);
        int year = copy.year();
        int length = daysInMonth(year, copy.get(MONTH));
        long monthStart = startOf(year, copy.get(MONTH));
        switch (field) {
            case DATE: return length;
            case DAY_OF_YEAR: return (int) (startOf(year + 1, 0) - startOf(year, 0));
            case WEEK_OF_YEAR: return (int) (firstWeekOf(startOf(year + 1, 0)) - firstWeekOf(startOf(year, 0))) / 7;
            case WEEK_OF_MONTH: return (int) (monthStart + length + 6 - firstWeekOf(monthStart)) / 7;
            case DAY_OF_WEEK_IN_MONTH: return (length + 6 - (copy.get(DATE) - 1) % 7) / 7;
            case YEAR: refuse("getActualMaximum(YEAR)");
            default: return MOST[field];
        }
    }

    /** A day that the new month lacks becomes its last. */
    @Override public void add(int field, int amount) {
        if (!changes(field, amount))
            return;
        if (field == ERA)
            refuse("add(ERA)");
        if (field > MONTH) {
            setTimeInMillis(getTimeInMillis() + amount * UNITS[field]);
        } else {
            long months = 12L * year() + get(MONTH) + (field == MONTH ? amount : get(ERA) == AD ? 12L * amount : -12L * amount);
            moveTo((int) Math.floorDiv(months, 12L), Math.floorMod(months, 12));
        }
    }

    /** Only what changes counts as set, since that decides how later calls of set are read. */
    private void moveTo(int year, int month) {
        int day = get(DATE);
        if (year > 0 != (values[ERA] == AD))
            set(ERA, year > 0 ? AD : BC);
        set(YEAR, year > 0 ? year : 1 - year);
        set(MONTH, month);
        if (day > daysInMonth(year, month))
            set(DATE, daysInMonth(year, month));
    }

    @Override public void roll(int field, int amount) {
        if (!changes(field, amount))
            return;
        if (field == ERA || field == WEEK_OF_YEAR || field == WEEK_OF_MONTH || field == DAY_OF_WEEK || field == DAY_OF_WEEK_IN_MONTH)
            refuse("roll(" + NAMES.split(" ")[field] + ")");
        int value = get(field);
        int count = (field == YEAR ? MOST[YEAR] : getActualMaximum(field)) - LEAST[field] + 1;
        int rolled = Math.floorMod((long) value - LEAST[field] + amount, count) + LEAST[field];
        if (field <= MONTH)
            moveTo(field == MONTH ? year() : get(ERA) == AD ? rolled : 1 - rolled, field == MONTH ? rolled : get(MONTH));
        else if (field == HOUR || field == HOUR_OF_DAY)
            add(field, rolled - value);
        else
            set(field, rolled);
    }

    private static boolean changes(int field, int amount) {
        if (amount != 0 && (field < 0 || field >= ZONE_OFFSET))
            throw new IllegalArgumentException();
        return amount != 0;
    }
}
