package java.text;

import java.util.Calendar;
import java.util.Locale;
import java.util.TimeZone;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import shufflescope.runtime.Host;
import shufflescope.time.FixedZone;

/** Reads one date into a calendar. It is as forgiving as Java: 2017-13-1 is in 2018, and text after a date is left. */
final class DateReader {
    private final String text;
    private final Calendar calendar;
    private final Locale locale;
    /** The first year that two digits can mean. */
    private final int firstYear;
    /** After a failure, where it lies. */
    int at;
    /** Whether the year had two digits, and so may be a century too early. */
    boolean isInFirstYear;
    private int number;
    private Integer weekYear;
    private int week = 1;
    private int weekday;

    DateReader(String text, int start, Calendar calendar, Locale locale, int firstYear) {
        this.text = text;
        at = start;
        this.calendar = calendar;
        this.locale = locale;
        this.firstYear = firstYear;
        weekday = calendar.getFirstDayOfWeek();
    }

    boolean read(DatePart[] parts) {
        calendar.clear();
        for (int i = 0; i < parts.length; i++) {
            DatePart part = parts[i];
            if (part.plain == null ? !readField(part, i + 1 < parts.length && parts[i + 1].isNumber()) : !takes(part.plain))
                return false;
        }
        try {
            boolean runsOver = calendar.isLenient() && (weekday < 1 || weekday > 7);
            if (weekYear != null && runsOver)
                calendar.setWeekDate(weekYear, week + Math.floorDiv(weekday - 1, 7), Math.floorMod(weekday, 7) + 1);
            else if (weekYear != null)
                calendar.setWeekDate(weekYear, week, weekday);
            calendar.getTimeInMillis();
            return true;
        } catch (IllegalArgumentException impossibleDate) {
            return false;
        }
    }

    private boolean takes(String wanted) {
        boolean isThere = text.startsWith(wanted, at);
        at += isThere ? wanted.length() : 0;
        return isThere;
    }

    /** A number has as many digits as its letters only if another follows at once, as in yyyyMMdd. */
    private boolean readField(DatePart part, boolean hasFixedWidth) {
        int start = at;
        while (at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\t'))
            at++;
        if (at >= text.length()) {
            at = start;
            return false;
        }
        if (part.isZone())
            return part.letter == 'X' ? readIsoOffset(part.count) : readZone();
        if (part.isName()) {
            // Unlike a number, a name may have no spaces before it.
            int firstLetter = at;
            at = start;
            if (readName(part, true) || readName(part, false))
                return true;
            at = firstLetter;
            return false;
        }
        int firstDigit = at;
        int end = hasFixedWidth ? start + part.count : text.length();
        return end <= text.length() && takeNumber(end) && store(part, at - firstDigit == 2 && text.charAt(firstDigit) != '-');
    }

    private boolean takeNumber(int end) {
        int start = text.charAt(at) == '-' ? at + 1 : at;
        int stop = start;
        double value = 0;
        for (int digit; stop < end && (digit = Character.digit(text.charAt(stop), 10)) >= 0; stop++)
            value = 10 * value + digit;
        if (stop == start)
            return false;
        // The rare forms, 1E2 and numbers beyond an int, go the long way.
        if (value > Integer.MAX_VALUE || stop < end && text.charAt(stop) == 'E') {
            NumberFormat whole = new DecimalFormat("0");
            whole.setParseIntegerOnly(true);
            ParsePosition position = new ParsePosition(at);
            number = whole.parse(text.substring(0, end), position).intValue();
            stop = position.getIndex();
        } else {
            number = (int) (start > at ? -value : value);
        }
        at = stop;
        return true;
    }

    private boolean store(DatePart part, boolean hasTwoDigits) {
        int value = number;
        switch (part.letter) {
            case 'y': case 'Y':
                if (part.count <= 2 && hasTwoDigits) {
                    value = firstYear + Math.floorMod(value - firstYear, 100);
                    isInFirstYear = value == firstYear;
                }
                weekYear = part.letter == 'Y' ? Integer.valueOf(value) : null;
                if (weekYear != null)
                    return true;
                break;
            case 'M': case 'L':
                value--;
                break;
            case 'h': case 'k':
                int last = part.letter == 'h' ? 12 : 24;
                if (!calendar.isLenient() && (value < 1 || value > last))
                    return false;
                value = value == last ? 0 : value;
                break;
            case 'u':
                value = value >= 1 && value <= 7 ? value % 7 + 1 : value;
                break;
        }
        set(part.field, value);
        return true;
    }

    private void set(int field, int value) {
        calendar.set(field, value);
        week = field == Calendar.WEEK_OF_YEAR ? value : week;
        weekday = field == Calendar.DAY_OF_WEEK ? value : weekday;
    }

    /** The longest name that is there. */
    private boolean readName(DatePart part, boolean inFull) {
        String[] names = part.names(locale, inFull);
        int length = 0;
        for (int i = 0; i < names.length; i++) {
            if (names[i].length() > length && text.regionMatches(true, at, names[i], 0, names[i].length())) {
                length = names[i].length();
                set(part.field, part.firstValue() + i);
            }
        }
        at += length;
        return length > 0;
    }

    private boolean readIsoOffset(int count) {
        return takes("Z") ? setOffset(0) : readOffset(count == 1 ? "(\\d\\d)()" : count == 2 ? "(\\d\\d)(\\d\\d)" : "(\\d\\d):(\\d\\d)");
    }

    private boolean readZone() {
        if (text.regionMatches(true, at, "GMT", 0, 3)) {
            at += 3;
            return text.startsWith("+", at) || text.startsWith("-", at) ? readOffset("(\\d\\d?):(\\d\\d)") : setOffset(0);
        }
        if (!text.substring(at).matches("(?s)\\p{L}{2}.*"))
            return readOffset("(\\d\\d)(\\d\\d)");
        if (takes(((FixedZone) calendar.getTimeZone()).shortName()))
            return true;
        if (!takes("UTC"))
            Host.refuse("TimeZone " + text.substring(at).split("\\P{L}")[0]);
        calendar.setTimeZone(TimeZone.getTimeZone("UTC"));
        return true;
    }

    private boolean readOffset(String hoursAndMinutes) {
        Matcher offset = Pattern.compile("[-+]" + hoursAndMinutes).matcher(text).region(at, text.length());
        if (!offset.lookingAt())
            return false;
        int hours = Integer.parseInt(offset.group(1));
        int minutes = Integer.parseInt("0" + offset.group(2));
        at = offset.end();
        return hours < 24 && minutes < 60 && setOffset((offset.group().startsWith("-") ? -60000 : 60000) * (60 * hours + minutes));
    }

    private boolean setOffset(int millis) {
        calendar.set(Calendar.ZONE_OFFSET, millis);
        return true;
    }
}
