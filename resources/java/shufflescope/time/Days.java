package shufflescope.time;

/** Dates as days since 1 January 1970. Months count from 1, and the year before 1 is 0. */
public final class Days {
    /** Counting years from 1 March puts the leap day at the end. This is that day of the year 0. */
    private static final long FIRST_MARCH = -719468;

    private Days() {}

    public static boolean isLeap(long year) { return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0); }
    /** 1 for Monday to 7 for Sunday. */
    public static int weekday(long day) { return Math.floorMod(day + 3, 7) + 1; }

    public static int inMonth(int month, boolean isLeap) {
        return month == 2 ? isLeap ? 29 : 28 : month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
    }

    /** The first day of a month. The Julian calendar has a leap day every fourth year without exception. */
    public static long startOf(long year, int month, boolean isJulian) {
        long years = month > 2 ? year : year - 1;
        long leapDays = (years >> 2) + (isJulian ? -2 : Math.floorDiv(years, 400L) - Math.floorDiv(years, 100L));
        // From March on, each five months have 153 days.
        return FIRST_MARCH + 365 * years + leapDays + (153 * ((month + 9) % 12) + 2) / 5;
    }

    /** The year, the month and the day of the month. */
    public static int[] dateOf(long day, boolean isJulian) {
        long months = (long) Math.floor((day - FIRST_MARCH) / (isJulian ? 365.25 / 12 : 365.2425 / 12)) + 3;
        for (;; months--) {
            int year = (int) Math.floorDiv(months, 12L);
            int month = (int) (months - 12L * year) + 1;
            long start = startOf(year, month, isJulian);
            if (start <= day)
                return new int[] {year, month, (int) (day - start) + 1};
        }
    }
}
