package java.text;

import java.util.Calendar;
import java.util.Date;
import java.util.Locale;

public class SimpleDateFormat extends DateFormat {
    private static Calendar eightyYearsAgo;

    private final Locale locale;
    private String pattern;
    private DatePart[] parts;
    /** The start of the hundred years in which a year of two digits lies. */
    private Calendar centuryStart;

    public SimpleDateFormat() { this("M/d/yy, h:mm a"); }
    public SimpleDateFormat(String pattern) { this(pattern, Locale.getDefault()); }

    public SimpleDateFormat(String pattern, Locale locale) {
        this.locale = locale;
        this.pattern = pattern;
        parts = DatePart.allOf(pattern);
        calendar = Calendar.getInstance(locale);
        if (eightyYearsAgo == null) {
            eightyYearsAgo = Calendar.getInstance();
            eightyYearsAgo.add(Calendar.YEAR, -80);
        }
        centuryStart = eightyYearsAgo;
    }

    public String toPattern() { return pattern; }
    public Date get2DigitYearStart() { return centuryStart.getTime(); }

    public void applyPattern(String pattern) {
        parts = DatePart.allOf(pattern);
        this.pattern = pattern;
    }

    public void set2DigitYearStart(Date start) {
        centuryStart = Calendar.getInstance(getTimeZone());
        centuryStart.setTime(start);
    }

    @Override public StringBuffer format(Date date, StringBuffer text, FieldPosition position) {
        calendar.setTime(date);
        for (DatePart part : parts)
            text.append(part.format(calendar, locale));
        return text;
    }

    @Override public Date parse(String text, ParsePosition position) {
        int firstYear = centuryStart.get(Calendar.YEAR);
        DateReader reader = new DateReader(text, position.getIndex(), calendar, locale, firstYear);
        boolean isRead = reader.read(parts);
        if (isRead && reader.isInFirstYear && calendar.before(centuryStart)) {
            reader = new DateReader(text, position.getIndex(), calendar, locale, firstYear + 1);
            isRead = reader.read(parts);
        }
        if (!isRead) {
            position.setErrorIndex(reader.at);
            return null;
        }
        position.setIndex(reader.at);
        return calendar.getTime();
    }

    @Override public int hashCode() { return pattern.hashCode(); }

    @Override public boolean equals(Object other) {
        if (other == null || other.getClass() != getClass())
            return false;
        SimpleDateFormat that = (SimpleDateFormat) other;
        return pattern.equals(that.pattern) && locale.equals(that.locale) && isLenient() == that.isLenient()
                && getTimeZone().equals(that.getTimeZone());
    }
}
