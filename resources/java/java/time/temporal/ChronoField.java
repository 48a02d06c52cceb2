package java.time.temporal;

import java.time.DateTimeException;

public enum ChronoField implements TemporalField {
    NANO_OF_SECOND("NanoOfSecond", 0, 999999999), NANO_OF_DAY("NanoOfDay", 0, 86399999999999L),
    MILLI_OF_SECOND("MilliOfSecond", 0, 999), MILLI_OF_DAY("MilliOfDay", 0, 86399999),
    SECOND_OF_MINUTE("SecondOfMinute", 0, 59), SECOND_OF_DAY("SecondOfDay", 0, 86399),
    MINUTE_OF_HOUR("MinuteOfHour", 0, 59), MINUTE_OF_DAY("MinuteOfDay", 0, 1439), HOUR_OF_AMPM("HourOfAmPm", 0, 11),
    CLOCK_HOUR_OF_AMPM("ClockHourOfAmPm", 1, 12), HOUR_OF_DAY("HourOfDay", 0, 23),
    CLOCK_HOUR_OF_DAY("ClockHourOfDay", 1, 24), AMPM_OF_DAY("AmPmOfDay", 0, 1), DAY_OF_WEEK("DayOfWeek", 1, 7),
    DAY_OF_MONTH("DayOfMonth", 1, 31), DAY_OF_YEAR("DayOfYear", 1, 366),
    EPOCH_DAY("EpochDay", -365243219162L, 365241780471L), ALIGNED_WEEK_OF_MONTH("AlignedWeekOfMonth", 1, 5),
    ALIGNED_WEEK_OF_YEAR("AlignedWeekOfYear", 1, 53), MONTH_OF_YEAR("MonthOfYear", 1, 12),
    YEAR_OF_ERA("YearOfEra", 1, 1000000000), YEAR("Year", -999999999, 999999999),
    INSTANT_SECONDS("InstantSeconds", Long.MIN_VALUE, Long.MAX_VALUE), OFFSET_SECONDS("OffsetSeconds", -64800, 64800);

    private final String title;
    private final long least;
    private final long most;

    ChronoField(String title, long least, long most) {
        this.title = title;
        this.least = least;
        this.most = most;
    }

    @Override public boolean isTimeBased() { return ordinal() < DAY_OF_WEEK.ordinal(); }
    @Override public boolean isDateBased() { return !isTimeBased() && ordinal() <= YEAR.ordinal(); }
    @Override public String toString() { return title; }
    boolean fitsInt() { return most <= Integer.MAX_VALUE; }
    public int checkValidIntValue(long value) { return (int) checkValidValue(value); }

    public long checkValidValue(long value) {
        if (value >= least && value <= most)
            return value;
        String sometimes = this == DAY_OF_MONTH ? "28/" : this == DAY_OF_YEAR ? "365/" : this == YEAR_OF_ERA ? "999999999/" : "";
        throw new DateTimeException("Invalid value for " + title + " (valid values " + least + " - " + sometimes + most + "): " + value);
    }
}
