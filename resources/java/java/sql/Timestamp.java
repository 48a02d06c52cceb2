package java.sql;

import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.LocalDateTime;
import shufflescope.text.Conventions;

/** The whole seconds are in the superclass, and the rest is here. */
public class Timestamp extends java.util.Date {
    private static final int NANOS_IN_MILLI = 1000000;
    private static final String BAD_FORMAT = "Timestamp format must be yyyy-mm-dd hh:mm:ss[.fffffffff]";

    private int nanos;

    public Timestamp(long time) { setTime(time); }

    public Timestamp(int year, int month, int day, int hour, int minute, int second, int nanos) {
        super(year, month, day, hour, minute, second);
        setNanos(nanos);
    }

    public static Timestamp from(Instant instant) {
        Timestamp stamp = new Timestamp(instant.toEpochMilli());
        stamp.nanos = instant.getNano();
        return stamp;
    }

    public static Timestamp valueOf(LocalDateTime time) {
        return new Timestamp(time.getYear() - 1900, time.getMonthValue() - 1, time.getDayOfMonth(), time.getHour(),
                time.getMinute(), time.getSecond(), time.getNano());
    }

    public static Timestamp valueOf(String text) {
        if (text == null)
            throw new IllegalArgumentException("null string");
        String[] halves = text.trim().split(" ", 2);
        Date date = halves.length == 2 ? Date.read(halves[0]) : null;
        String[] clock = date == null ? new String[0] : halves[1].split(":", 3);
        if (clock.length < 3 || clock[2].isEmpty())
            throw new IllegalArgumentException(BAD_FORMAT);
        int hour = Integer.parseInt(clock[0]), minute = Integer.parseInt(clock[1]);
        String[] seconds = clock[2].split("\\.", 2);
        String fraction = seconds.length == 2 ? seconds[1] : "0";
        if (!fraction.matches("\\d.{0,8}"))
            throw new IllegalArgumentException(BAD_FORMAT);
        int nanos = Integer.parseInt(fraction) * (int) Math.pow(10, 9 - fraction.length());
        return new Timestamp(date.getYear(), date.getMonth(), date.getDate(), hour, minute, Integer.parseInt(seconds[0]), nanos);
    }

    @Override public long getTime() { return super.getTime() + nanos / NANOS_IN_MILLI; }
    public int getNanos() { return nanos; }
    @Override public Instant toInstant() { return Instant.ofEpochSecond(super.getTime() / 1000, nanos); }

    @Override public void setTime(long time) {
        int millis = Math.floorMod(time, 1000);
        super.setTime(time - millis);
        nanos = millis * NANOS_IN_MILLI;
    }

    public void setNanos(int nanos) {
        if (nanos < 0 || nanos > 999999999)
            throw new IllegalArgumentException("nanos > 999999999 or < 0");
        this.nanos = nanos;
    }

    public LocalDateTime toLocalDateTime() {
        return LocalDateTime.of(getYear() + 1900, getMonth() + 1, getDate(), getHours(), getMinutes(), getSeconds(), nanos);
    }

    public boolean before(Timestamp other) { return compareTo(other) < 0; }
    public boolean after(Timestamp other) { return compareTo(other) > 0; }
    public boolean equals(Timestamp other) { return other != null && compareTo(other) == 0; }
    @Override public boolean equals(Object other) { return other instanceof Timestamp && equals((Timestamp) other); }
    @Override public int compareTo(java.util.Date other) { return compareTo(other instanceof Timestamp ? (Timestamp) other : new Timestamp(other.getTime())); }

    public int compareTo(Timestamp other) {
        int order = super.compareTo(other);
        return order != 0 ? order : Integer.compare(nanos, other.nanos);
    }

    @Override public String toString() {
        return new SimpleDateFormat("yyyy-MM-dd HH:mm:ss.").format(this) + Conventions.padded(nanos, 9).replaceFirst("(?<=.)0+$", "");
    }
}
