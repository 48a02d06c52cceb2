package java.util;

import java.text.SimpleDateFormat;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import shufflescope.text.Conventions;

/** The conversions that start with %t. */
final class TimeFields {
    static final String LETTERS = "HIklMSLNpzZBbhAaYyjmdeRTrDFcsQC";
    /** For each of the letters but the last three, the date pattern that prints the same. */
    private static final String[] PATTERNS = {"HH", "hh", "H", "h", "mm", "ss", "SSS", "SSS'000000'", "a", "Z", "z",
            "MMMM", "MMM", "MMM", "EEEE", "EEE", "yyyy", "yy", "DDD", "MM", "dd", "d", "HH:mm", "HH:mm:ss",
            "hh:mm:ss a", "MM/dd/yy", "yyyy-MM-dd", "EEE MMM dd HH:mm:ss z yyyy"};

    private TimeFields() {}

    static String format(char letter, Object time, Locale locale) {
        locale = locale == null ? Locale.US : locale;
        int index = LETTERS.indexOf(letter);
        String text;
        if (time instanceof TemporalAccessor && index < PATTERNS.length) {
            try {
                text = DateTimeFormatter.ofPattern(letter == 'N' ? "SSSSSSSSS" : PATTERNS[index], locale).format((TemporalAccessor) time);
            } catch (java.time.DateTimeException missingField) {
                throw new IllegalFormatConversionException(letter, time.getClass());
            }
        } else {
            Calendar calendar = calendarOf(time, letter);
            if (letter == 'C')
                return Conventions.padded(calendar.get(Calendar.YEAR) / 100, 2);
            if (index >= PATTERNS.length)
                return Long.toString(calendar.getTimeInMillis() / (letter == 's' ? 1000 : 1));
            SimpleDateFormat format = new SimpleDateFormat(PATTERNS[index], locale);
            format.setTimeZone(calendar.getTimeZone());
            text = format.format(calendar.getTime());
        }
        return letter == 'p' ? text.toLowerCase() : text;
    }

    private static Calendar calendarOf(Object time, char letter) {
        if (time instanceof Calendar)
            return (Calendar) time;
        if (time instanceof TemporalAccessor)
            shufflescope.runtime.Host.refuse("%t" + letter + ", " + time.getClass().getName());
        if (!(time instanceof Long || time instanceof Date))
            throw new IllegalFormatConversionException(letter, time.getClass());
        Calendar calendar = Calendar.getInstance();
        calendar.setTimeInMillis(time instanceof Long ? (Long) time : ((Date) time).getTime());
        return calendar;
    }
}
