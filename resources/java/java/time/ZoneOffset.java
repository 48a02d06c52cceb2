package java.time;

import shufflescope.runtime.Host;
import shufflescope.time.FixedZone;

public final class ZoneOffset extends ZoneId implements Comparable<ZoneOffset> {
    public static final ZoneOffset UTC = new ZoneOffset(0);

    private final int seconds;

    private ZoneOffset(int seconds) { this.seconds = seconds; }

    public static ZoneOffset of(String id) {
        if (id.equals("Z"))
            return UTC;
        if (!id.matches("[-+](\\d|\\d\\d(:?[0-5]\\d)?)"))
            Host.refuse("ZoneOffset.of(\"" + id + "\")");
        int number = Integer.parseInt(id.replace(":", ""));
        return id.length() <= 3 ? ofHours(number) : ofHoursMinutes(number / 100, number % 100);
    }

    public static ZoneOffset ofHours(int hours) { return ofHoursMinutes(hours, 0); }

    public static ZoneOffset ofHoursMinutes(int hours, int minutes) {
        if (hours < -18 || hours > 18)
            throw new DateTimeException("Zone offset hours not in valid range: value " + hours + " is not in the range -18 to 18");
        if (minutes < -59 || minutes > 59 || hours * minutes < 0)
            Host.refuse("ZoneOffset.ofHoursMinutes(" + hours + ", " + minutes + ")");
        return ofTotalSeconds(3600 * hours + 60 * minutes);
    }

    public static ZoneOffset ofTotalSeconds(int seconds) {
        if (seconds < -18 * 3600 || seconds > 18 * 3600)
            throw new DateTimeException("Zone offset not in valid range: -18:00 to +18:00");
        if (seconds % 60 != 0)
            Host.refuse("ZoneOffset.ofTotalSeconds(" + seconds + ")");
        return seconds == 0 ? UTC : new ZoneOffset(seconds);
    }

    public int getTotalSeconds() { return seconds; }
    @Override public String getId() { return seconds == 0 ? "Z" : FixedZone.offsetText(seconds / 60, ":"); }
    @Override ZoneOffset offsetAt(long epochSecond) { return this; }
    @Override public int compareTo(ZoneOffset other) { return other.seconds - seconds; }
    @Override public int hashCode() { return seconds; }
}
