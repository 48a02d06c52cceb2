package java.text;

import java.util.ArrayList;
import java.util.Calendar;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import shufflescope.runtime.Host;
import shufflescope.text.Conventions;
import shufflescope.time.FixedZone;

/** A run of one letter in a date pattern, or the plain text between two. */
final class DatePart {
    private static final String LETTERS = "GyYMLwWdDEuFahKHkmsSzZX";
    /** The Calendar field of each letter. */
    private static final int[] FIELDS = {0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 7, 8, 9, 10, 10, 11, 11, 12, 13, 14, 15, 15, 15};
    /** Many jobs make a new SimpleDateFormat for each record. */
    private static final Map<String, DatePart[]> RECENT = new HashMap<>();
    private static final int MOST_RECENT = 200;

    /** Null for a run of a letter. */
    final String plain;
    final char letter;
    final int count;
    final int field;

    private DatePart(String plain, char letter, int count) {
        this.plain = plain;
        this.letter = letter;
        this.count = count;
        field = plain == null ? FIELDS[LETTERS.indexOf(letter)] : -1;
    }

    static DatePart[] allOf(String pattern) {
        DatePart[] parts = RECENT.get(pattern);
        if (parts == null) {
            if (RECENT.size() == MOST_RECENT)
                RECENT.clear();
            RECENT.put(pattern, parts = read(pattern));
        }
        return parts;
    }

    private static DatePart[] read(String pattern) {
        List<DatePart> parts = new ArrayList<>();
        boolean isQuoted = false;
        for (int at = 0; at < pattern.length();) {
            int start = at;
            char c = pattern.charAt(at++);
            if (c == '\'' && !pattern.startsWith("'", at)) {
                isQuoted = !isQuoted;
            } else if (isQuoted || c > 'z' || !Character.isLetter(c)) {
                at += c == '\'' ? 1 : 0;
                parts.add(new DatePart(String.valueOf(c), ' ', 0));
            } else {
                while (at < pattern.length() && pattern.charAt(at) == c)
                    at++;
                if (LETTERS.indexOf(c) < 0)
                    throw new IllegalArgumentException("Illegal pattern character '" + c + "'");
                if (c == 'X' && at - start > 3)
                    throw new IllegalArgumentException("invalid ISO 8601 format: length=" + (at - start));
                parts.add(new DatePart(null, c, at - start));
            }
        }
        if (isQuoted)
            throw new IllegalArgumentException("Unterminated quote");
        return parts.toArray(new DatePart[0]);
    }

    boolean isZone() { return field == Calendar.ZONE_OFFSET; }
    boolean isName() { return letter == 'G' || letter == 'E' || letter == 'a' || field == Calendar.MONTH && count > 2; }
    boolean isNumber() { return plain == null && !isName() && !isZone(); }
    /** The value of the first of the names. */
    int firstValue() { return letter == 'E' ? Calendar.SUNDAY : 0; }

    String[] names(Locale locale, boolean inFull) {
        switch (letter) {
            case 'G': return Conventions.eras(locale);
            case 'a': return Conventions.halvesOfDay(locale);
            case 'E': return Conventions.weekdays(locale, inFull);
            default: return Conventions.months(locale, inFull);
        }
    }

    String format(Calendar calendar, Locale locale) {
        if (plain != null)
            return plain;
        int value = letter == 'Y' ? calendar.getWeekYear() : calendar.get(field);
        if (isName())
            return names(locale, count > 3)[value - firstValue()];
        switch (letter) {
            case 'y': case 'Y': return Conventions.padded(count == 2 ? value % 100 : value, count);
            case 'M': case 'L': return Conventions.padded(value + 1, count);
            case 'h': return Conventions.padded(value == 0 ? 12 : value, count);
            case 'k': return Conventions.padded(value == 0 ? 24 : value, count);
            case 'u': return Conventions.padded(value == Calendar.SUNDAY ? 7 : value - 1, count);
            case 'Z': return FixedZone.offsetText(value / 60000, "");
            case 'X': return value == 0 ? "Z" : FixedZone.offsetText(value / 60000, count == 3 ? ":" : "").substring(0, count == 1 ? 3 : 3 + count);
            case 'z': return zoneName(((FixedZone) calendar.getTimeZone()).shortName(), locale);
            default: return Conventions.padded(value, count);
        }
    }

    private String zoneName(String name, Locale locale) {
        if (count < 4 || name.length() > 3)
            return name;
        Conventions.requireAmerican(locale);
        if (!name.equals("UTC") && !name.equals("GMT"))
            Host.refuse("zzzz, " + name);
        return name.equals("UTC") ? "Coordinated Universal Time" : "Greenwich Mean Time";
    }
}
