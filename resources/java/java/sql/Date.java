package java.sql;

import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.LocalDate;

/** A date with no time of day. */
public class Date extends java.util.Date {
    public Date(long time) { super(time); }
    public Date(int year, int month, int day) { super(year, month, day); }

    public static Date valueOf(LocalDate date) { return new Date(date.getYear() - 1900, date.getMonthValue() - 1, date.getDayOfMonth()); }

    public static Date valueOf(String text) {
        Date date = text == null ? null : read(text);
        if (date == null)
            throw new IllegalArgumentException();
        return date;
    }

    /** Null unless the text is like 2017-3-09. The 31st of a short month runs over into the next. */
    static Date read(String text) {
        if (!text.matches("[^-]{4}-[^-]{1,2}-.{1,2}"))
            return null;
        String[] parts = text.split("-", 3);
        int year = Integer.parseInt(parts[0]), month = Integer.parseInt(parts[1]), day = Integer.parseInt(parts[2]);
        return month < 1 || month > 12 || day < 1 || day > 31 ? null : new Date(year - 1900, month - 1, day);
    }

    public LocalDate toLocalDate() { return LocalDate.of(getYear() + 1900, getMonth() + 1, getDate()); }
    @Override public String toString() { return new SimpleDateFormat("yyyy-MM-dd").format(this); }
    @Override public Instant toInstant() { throw new UnsupportedOperationException(); }
    @Override public int getHours() { throw new IllegalArgumentException(); }
    @Override public int getMinutes() { throw new IllegalArgumentException(); }
    @Override public int getSeconds() { throw new IllegalArgumentException(); }
    @Override public void setHours(int hour) { throw new IllegalArgumentException(); }
    @Override public void setMinutes(int minute) { throw new IllegalArgumentException(); }
    @Override public void setSeconds(int second) { throw new IllegalArgumentException(); }
}
