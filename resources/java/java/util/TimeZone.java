package java.util;

import java.io.Serializable;
import java.time.ZoneId;
import shufflescope.time.FixedZone;

public abstract class TimeZone implements Serializable, Cloneable {
    private static TimeZone preferred;

    public static TimeZone getDefault() { return preferred != null ? preferred : (preferred = getTimeZone("UTC")); }
    public static void setDefault(TimeZone zone) { preferred = zone; }
    public static TimeZone getTimeZone(String id) { return FixedZone.named(id); }

    public static TimeZone getTimeZone(ZoneId zone) {
        String id = zone.getId();
        return getTimeZone(id.equals("Z") ? "UTC" : id.startsWith("+") || id.startsWith("-") ? "GMT" + id : id);
    }

    public abstract String getID();
    public abstract int getRawOffset();
    public abstract int getOffset(long time);
    public ZoneId toZoneId() { return ZoneId.of(getID().equals("CTT") ? "Asia/Shanghai" : getID()); }
    /** None of our zones can be changed. */
    @Override public Object clone() { return this; }
}
