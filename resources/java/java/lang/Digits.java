package java.lang;

/** Whole numbers as text, for all four of their boxes. */
final class Digits {
    private Digits() {}

    static native String ofLong(long value);
    /** A radix outside 2 to 36 means 10. */
    static native String unsigned(long value, int radix);
    /** Throws NumberFormatException unless the number is within {@code -most - 1} and {@code most}. */
    static native long parse(String text, int radix, long most);

    static String signed(long value, int radix) {
        return value < 0 ? "-" + unsigned(-value, radix) : unsigned(value, radix);
    }

    /** A byte or a short is read as an int first, and has its own message for a number that is too large. */
    static int narrowed(String text, int radix, int most) {
        int value = Integer.parseInt(text, radix);
        if (value > most || value < -most - 1)
            throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
        return value;
    }

    /** Reads a number whose prefix gives the radix, as in source code. */
    static long decode(String text, long most) {
        if (text.isEmpty())
            throw new NumberFormatException("Zero length string");
        String sign = text.startsWith("-") ? "-" : "";
        String rest = text.substring(text.startsWith("+") ? 1 : sign.length());
        boolean hasX = rest.startsWith("0x") || rest.startsWith("0X");
        int radix = hasX || rest.startsWith("#") ? 16 : rest.startsWith("0") && rest.length() > 1 ? 8 : 10;
        String digits = rest.substring(hasX ? 2 : radix == 10 ? 0 : 1);
        if (digits.startsWith("-") || digits.startsWith("+"))
            throw new NumberFormatException("Sign character in wrong position");
        return parse(sign + digits, radix, most);
    }
}
