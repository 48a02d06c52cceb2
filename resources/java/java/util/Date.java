package java.util;

import java.io.Serializable;
import java.text.DateFormat;
import java.text.SimpleDateFormat;
import java.time.Instant;
import shufflescope.runtime.Unsupported;

public class Date implements Serializable, Cloneable, Comparable<Date> {
    private static final int FIRST_YEAR = 1900;

    private long time;
    /** Java keeps a date such as 31 February as it is until it is next read, so that setDate can still mend it. */
    private Calendar unsettled;

    public Date() { this(System.currentTimeMillis()); }
    public Date(long time) { this.time = time; }
    public Date(int year, int month, int day) { this(year, month, day, 0, 0, 0); }
    public Date(int year, int month, int day, int hour, int minute) { this(year, month, day, hour, minute, 0); }

    public Date(int year, int month, int day, int hour, int minute, int second) {
        time = new GregorianCalendar(FIRST_YEAR + year, month, day, hour, minute, second).getTimeInMillis();
    }

    @Unsupported public Date(String text) { shufflescope.runtime.Host.refuse("new Date(String)"); }

    public static Date from(Instant instant) { return new Date(instant.toEpochMilli()); }
    public Instant toInstant() { return Instant.ofEpochMilli(getTime()); }

    public long getTime() {
        unsettled = null;
        return time;
    }

    public void setTime(long time) {
        unsettled = null;
        this.time = time;
    }

    public int getYear() { return calendar().get(Calendar.YEAR) - FIRST_YEAR; }
    public int getMonth() { return calendar().get(Calendar.MONTH); }
    public int getDate() { return calendar().get(Calendar.DATE); }
    public int getDay() { return calendar().get(Calendar.DAY_OF_WEEK) - Calendar.SUNDAY; }
    public int getHours() { return calendar().get(Calendar.HOUR_OF_DAY); }
    public int getMinutes() { return calendar().get(Calendar.MINUTE); }
    public int getSeconds() { return calendar().get(Calendar.SECOND); }
    public int getTimezoneOffset() { return -TimeZone.getDefault().getOffset(time) / 60000; }

    public void setYear(int year) { set(Calendar.YEAR, FIRST_YEAR + year); }
    public void setMonth(int month) { set(Calendar.MONTH, month); }
    public void setDate(int day) { set(Calendar.DATE, day); }
    public void setHours(int hour) { set(Calendar.HOUR_OF_DAY, hour); }
    public void setMinutes(int minute) { set(Calendar.MINUTE, minute); }
    public void setSeconds(int second) { set(Calendar.SECOND, second); }

    private void set(int field, int value) {
        Calendar changed = unsettled != null ? unsettled : calendar();
        changed.set(field, value);
        time = ((Calendar) changed.clone()).getTimeInMillis();
        unsettled = changed;
    }

    private Calendar calendar() {
        unsettled = null;
        Calendar calendar = new GregorianCalendar();
        calendar.setTimeInMillis(time);
        return calendar;
    }

    public boolean before(Date other) { return getTime() < other.getTime(); }
    public boolean after(Date other) { return getTime() > other.getTime(); }
    @Override public int compareTo(Date other) { return Long.compare(getTime(), other.getTime()); }
    @Override public boolean equals(Object other) { return other instanceof Date && ((Date) other).getTime() == getTime(); }
    @Override public int hashCode() { return Long.hashCode(getTime()); }
    @Override public String toString() { return new SimpleDateFormat("EEE MMM dd HH:mm:ss zzz ", Locale.US).format(this) + calendar().get(Calendar.YEAR); }
    public String toLocaleString() { return DateFormat.getDateTimeInstance().format(this); }

    @Override public Object clone() {
        try {
            Date copy = (Date) super.clone();
            copy.unsettled = null;
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}
