package java.time.temporal;

import java.time.DayOfWeek;

public final class TemporalAdjusters {
    private TemporalAdjusters() {}

    public static TemporalAdjuster firstDayOfMonth() { return date -> date.with(ChronoField.DAY_OF_MONTH, 1); }
    public static TemporalAdjuster firstDayOfYear() { return date -> date.with(ChronoField.DAY_OF_YEAR, 1); }
    public static TemporalAdjuster firstDayOfNextMonth() { return date -> date.with(firstDayOfMonth()).plus(1, ChronoUnit.MONTHS); }
    public static TemporalAdjuster firstDayOfNextYear() { return date -> date.with(firstDayOfYear()).plus(1, ChronoUnit.YEARS); }
    public static TemporalAdjuster lastDayOfMonth() { return date -> date.with(firstDayOfNextMonth()).minus(1, ChronoUnit.DAYS); }
    public static TemporalAdjuster lastDayOfYear() { return date -> date.with(firstDayOfNextYear()).minus(1, ChronoUnit.DAYS); }
    public static TemporalAdjuster nextOrSame(DayOfWeek weekday) { return inWeekFrom(0, weekday); }
    public static TemporalAdjuster next(DayOfWeek weekday) { return inWeekFrom(1, weekday); }
    public static TemporalAdjuster previousOrSame(DayOfWeek weekday) { return inWeekFrom(-6, weekday); }
    public static TemporalAdjuster previous(DayOfWeek weekday) { return inWeekFrom(-7, weekday); }

    private static TemporalAdjuster inWeekFrom(int days, DayOfWeek weekday) {
        return date -> date.plus(days + Math.floorMod(weekday.getValue() - date.get(ChronoField.DAY_OF_WEEK) - days, 7), ChronoUnit.DAYS);
    }
}
