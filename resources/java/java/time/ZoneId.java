package java.time;

import java.io.Serializable;
import java.util.TimeZone;

public abstract class ZoneId implements Serializable {
    private static final class Named extends ZoneId {
        private final String id;
        private final TimeZone rules;

        Named(String id, String rules) {
            this.id = id;
            this.rules = TimeZone.getTimeZone(rules);
        }

        @Override public String getId() { return id; }
        @Override ZoneOffset offsetAt(long epochSecond) { return ZoneOffset.ofTotalSeconds(rules.getOffset(1000 * epochSecond) / 1000); }
    }

    ZoneId() {}

    public static ZoneId systemDefault() { return TimeZone.getDefault().toZoneId(); }

    public static ZoneId of(String id) {
        if (id.length() < 2 || id.startsWith("+") || id.startsWith("-"))
            return ZoneOffset.of(id);
        if (id.equals("CTT"))
            throw new DateTimeException("Unknown time-zone ID: " + id);
        if (!id.matches("(UTC|GMT)[-+].*"))
            return new Named(id, id);
        String offset = ZoneOffset.of(id.substring(3)).getId().replace("Z", "");
        return new Named(id.substring(0, 3) + offset, "GMT" + offset);
    }

    public abstract String getId();
    abstract ZoneOffset offsetAt(long epochSecond);

    @Override public boolean equals(Object other) { return other instanceof ZoneId && ((ZoneId) other).getId().equals(getId()); }
    @Override public int hashCode() { return getId().hashCode(); }
    @Override public String toString() { return getId(); }
}
