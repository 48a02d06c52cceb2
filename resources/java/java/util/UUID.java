package java.util;

import java.io.Serializable;

public final class UUID implements Serializable, Comparable<UUID> {
    private static Random source;

    private final long high;
    private final long low;

    public UUID(long high, long low) {
        this.high = high;
        this.low = low;
    }

    /** Six of the bits are fixed: they say version 4, variant 2. */
    public static UUID randomUUID() {
        if (source == null) source = new Random();
        return new UUID(source.nextLong() & ~0xf000L | 0x4000, source.nextLong() >>> 2 | Long.MIN_VALUE);
    }

    public static UUID fromString(String text) {
        if (text.length() > 36) throw new IllegalArgumentException("UUID string too large");
        String[] parts = text.split("-", -1);
        if (parts.length != 5) throw new IllegalArgumentException("Invalid UUID string: " + text);
        return new UUID(parse(parts[0], 8) << 32 | parse(parts[1], 4) << 16 | parse(parts[2], 4),
                parse(parts[3], 4) << 48 | parse(parts[4], 12));
    }

    public long getMostSignificantBits() {
        return high;
    }

    public long getLeastSignificantBits() {
        return low;
    }

    public int version() {
        return (int) (high >> 12) & 0xf;
    }

    public int compareTo(UUID other) {
        return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low);
    }

    public boolean equals(Object other) {
        return other instanceof UUID && compareTo((UUID) other) == 0;
    }

    public int hashCode() {
        return Long.hashCode(high ^ low);
    }

    public String toString() {
        return hex(high >> 32, 8) + "-" + hex(high >> 16, 4) + "-" + hex(high, 4) + "-" + hex(low >> 48, 4) + "-"
                + hex(low, 12);
    }

    private static long parse(String text, int digits) {
        return Long.parseLong(text, 16) & (1L << 4 * digits) - 1;
    }

    private static String hex(long bits, int digits) {
        return Long.toHexString(bits | Long.MIN_VALUE).substring(16 - digits);
    }
}
