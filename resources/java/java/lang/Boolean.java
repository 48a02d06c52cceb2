package java.lang;

import java.io.Serializable;

public final class Boolean implements Serializable, Comparable<Boolean> {
    public static final Boolean TRUE = new Boolean(true);
    public static final Boolean FALSE = new Boolean(false);
    public static final Class<Boolean> TYPE = boolean.class;

    private final boolean value;

    public Boolean(boolean value) { this.value = value; }
    public Boolean(String text) { value = parseBoolean(text); }

    public static Boolean valueOf(boolean value) { return value ? TRUE : FALSE; }
    public static Boolean valueOf(String text) { return valueOf(parseBoolean(text)); }
    public static boolean parseBoolean(String text) { return "true".equalsIgnoreCase(text); }

    public static boolean getBoolean(String property) {
        return property != null && !property.isEmpty() && parseBoolean(System.getProperty(property));
    }

    public boolean booleanValue() { return value; }
    @Override public boolean equals(Object other) { return other instanceof Boolean && ((Boolean) other).value == value; }
    @Override public int compareTo(Boolean other) { return compare(value, other.value); }
    @Override public int hashCode() { return hashCode(value); }
    @Override public String toString() { return toString(value); }

    public static String toString(boolean value) { return value ? "true" : "false"; }
    public static int hashCode(boolean value) { return value ? 1231 : 1237; }
    public static int compare(boolean a, boolean b) { return (a ? 1 : 0) - (b ? 1 : 0); }
    public static boolean logicalAnd(boolean a, boolean b) { return a & b; }
    public static boolean logicalOr(boolean a, boolean b) { return a | b; }
    public static boolean logicalXor(boolean a, boolean b) { return a ^ b; }
}
