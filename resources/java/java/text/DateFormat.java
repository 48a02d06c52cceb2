package java.text;

import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;
import shufflescope.text.Conventions;

public abstract class DateFormat extends Format {
    public static final int FULL = 0, LONG = 1, MEDIUM = 2, SHORT = 3, DEFAULT = MEDIUM;

    protected Calendar calendar;

    protected DateFormat() {}

    public static final DateFormat getInstance() { return getDateTimeInstance(SHORT, SHORT); }
    public static final DateFormat getDateInstance() { return getDateInstance(DEFAULT); }
    public static final DateFormat getDateInstance(int style) { return getDateInstance(style, Locale.getDefault()); }
    public static final DateFormat getDateInstance(int style, Locale locale) { return american(datePattern(style), locale); }
    public static final DateFormat getTimeInstance() { return getTimeInstance(DEFAULT); }
    public static final DateFormat getTimeInstance(int style) { return getTimeInstance(style, Locale.getDefault()); }
    public static final DateFormat getTimeInstance(int style, Locale locale) { return american(timePattern(style), locale); }
    public static final DateFormat getDateTimeInstance() { return getDateTimeInstance(DEFAULT, DEFAULT); }
    public static final DateFormat getDateTimeInstance(int date, int time) { return getDateTimeInstance(date, time, Locale.getDefault()); }

    public static final DateFormat getDateTimeInstance(int date, int time, Locale locale) {
        return american(datePattern(date) + (date <= LONG ? " 'at' " : ", ") + timePattern(time), locale);
    }

    private static String datePattern(int style) { return chosen("date", style, "EEEE, MMMM d, y", "MMMM d, y", "MMM d, y", "M/d/yy"); }
    private static String timePattern(int style) { return chosen("time", style, "h:mm:ss a zzzz", "h:mm:ss a z", "h:mm:ss a", "h:mm a"); }

    private static String chosen(String what, int style, String... patterns) {
        if (style < FULL || style > SHORT)
            throw new IllegalArgumentException("Illegal " + what + " style " + style);
        return patterns[style];
    }

    private static DateFormat american(String pattern, Locale locale) {
        Conventions.requireAmerican(locale);
        return new SimpleDateFormat(pattern, locale);
    }

    public abstract StringBuffer format(Date date, StringBuffer text, FieldPosition position);
    public abstract Date parse(String text, ParsePosition position);

    public final String format(Date date) { return format(date, new StringBuffer(), new FieldPosition(0)).toString(); }
    @Override public Object parseObject(String text, ParsePosition position) { return parse(text, position); }

    @Override public final StringBuffer format(Object value, StringBuffer text, FieldPosition position) {
        if (!(value instanceof Date || value instanceof Number))
            throw new IllegalArgumentException("Cannot format given Object as a Date");
        return format(value instanceof Date ? (Date) value : new Date(((Number) value).longValue()), text, position);
    }

    public Date parse(String text) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Date date = parse(text, position);
        if (position.getIndex() == 0)
            throw new ParseException("Unparseable date: \"" + text + "\"", position.getErrorIndex());
        return date;
    }

    public Calendar getCalendar() { return calendar; }
    public void setCalendar(Calendar calendar) { this.calendar = calendar; }
    public TimeZone getTimeZone() { return calendar.getTimeZone(); }
    public void setTimeZone(TimeZone zone) { calendar.setTimeZone(zone); }
    public boolean isLenient() { return calendar.isLenient(); }
    public void setLenient(boolean isLenient) { calendar.setLenient(isLenient); }

    @Override public Object clone() {
        DateFormat copy = (DateFormat) super.clone();
        copy.calendar = (Calendar) calendar.clone();
        return copy;
    }
}
