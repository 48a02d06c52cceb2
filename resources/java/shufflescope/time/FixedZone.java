package shufflescope.time;

import java.util.TimeZone;
import shufflescope.runtime.Host;
import shufflescope.text.Conventions;

/** A time zone with one offset. A place's zone is refused for the years in which it still changed its clocks. */
public final class FixedZone extends TimeZone {
    private static final int MINUTE = 60000;
    /** The offset in minutes, the year since which it has held, the short name, and the IDs. */
    private static final String[] PLACES = {"0 0 UTC UTC Etc/UTC", "0 0 GMT GMT Etc/GMT",
            "480 1992 CST Asia/Shanghai Asia/Chongqing PRC CTT", "480 1980 CST Asia/Taipei",
            "480 1980 HKT Asia/Hong_Kong", "480 1982 SGT Asia/Singapore", "540 1952 JST Asia/Tokyo",
            "540 1989 KST Asia/Seoul", "330 1946 IST Asia/Kolkata Asia/Calcutta"};

    private final String id;
    private final String shortName;
    private final int offset;
    private final long since;

    private FixedZone(String id, String shortName, int offset, long since) {
        this.id = id;
        this.shortName = shortName;
        this.offset = offset;
        this.since = since;
    }

    public static FixedZone named(String id) {
        for (String place : PLACES) {
            String[] words = place.split(" ");
            for (int i = 3; i < words.length; i++) {
                if (id.equals(words[i])) {
                    int year = Integer.parseInt(words[1]);
                    long since = year == 0 ? Long.MIN_VALUE : Days.startOf(year, 1, false) * 24 * 60 * MINUTE;
                    return new FixedZone(id, words[2], Integer.parseInt(words[0]) * MINUTE, since);
                }
            }
        }
        // Java takes an ID that it does not know, such as UTC+8, for GMT.
        if (id.startsWith("UTC+") || id.startsWith("UTC-"))
            return named("GMT");
        if (!id.matches("GMT[-+]([01]?\\d|2[0-3])(:?[0-5]\\d)?") || id.matches("GMT.\\d\\d\\d"))
            Host.refuse("TimeZone " + id);
        int number = Integer.parseInt(id.substring(4).replace(":", ""));
        int minutes = id.length() > 6 ? number / 100 * 60 + number % 100 : number * 60;
        String name = id.substring(0, 4) + Conventions.padded(minutes / 60, 2) + ":" + Conventions.padded(minutes % 60, 2);
        return new FixedZone(name, name, (id.charAt(3) == '-' ? -minutes : minutes) * MINUTE, Long.MIN_VALUE);
    }

    /** Such as +0800 or +08:00. */
    public static String offsetText(int minutes, String separator) {
        int size = Math.abs(minutes);
        return (minutes < 0 ? "-" : "+") + Conventions.padded(size / 60, 2) + separator + Conventions.padded(size % 60, 2);
    }

    public String shortName() { return shortName; }
    @Override public String getID() { return id; }
    @Override public int getRawOffset() { return offset; }
    @Override public boolean equals(Object other) { return other instanceof FixedZone && ((FixedZone) other).id.equals(id); }
    @Override public int hashCode() { return offset; }
    @Override public String toString() { return "sun.util.calendar.ZoneInfo[id=\"" + id + "\",offset=" + offset + "]"; }

    @Override public int getOffset(long time) {
        if (time < since)
            Host.refuse("TimeZone " + id + ", " + Days.dateOf(Math.floorDiv(time, 24L * 60 * MINUTE), false)[0]);
        return offset;
    }
}
