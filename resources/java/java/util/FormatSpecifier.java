package java.util;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import shufflescope.runtime.Host;
import shufflescope.text.Conventions;

/** One {@code %[position$][flags][width][.precision]conversion} of a format. */
final class FormatSpecifier {
    /** In the order in which messages list them. */
    private static final String FLAGS = "-#+ 0,(<";
    private static final int NONE = -1;

    private final String format;
    private int at;

    /** From 1, or 0 for the next argument. */
    final int position;
    private String flags = "";
    private final int width;
    private int precision = NONE;
    private final boolean isTime;
    private final boolean isUpperCase;
    private final char conversion;

    /** `start` is behind the percent sign. */
    FormatSpecifier(String format, int start) {
        this.format = format;
        at = start;
        int number = takeNumber();
        boolean hasPosition = number != NONE && takes('$');
        position = hasPosition ? number : 0;
        at = hasPosition ? at : start;
        int flagsStart = at;
        while (FLAGS.indexOf(peek()) >= 0)
            at++;
        String givenFlags = format.substring(flagsStart, at);
        width = takeNumber();
        boolean isWellFormed = !takes('.') || (precision = takeNumber()) != NONE;
        char letter = peek();
        at++;
        isTime = (letter == 't' || letter == 'T') && isConversion(peek());
        if (!isWellFormed || !isConversion(letter))
            throw new UnknownFormatConversionException(start < format.length() ? format.substring(start, start + 1) : "%");
        if (hasPosition && position == 0)
            throw new IllegalFormatArgumentIndexException();
        for (char flag : givenFlags.toCharArray()) {
            if (givenFlags.indexOf(flag) != givenFlags.lastIndexOf(flag))
                throw new DuplicateFormatFlagsException(String.valueOf(flag));
        }
        for (char flag : FLAGS.toCharArray())
            flags += givenFlags.indexOf(flag) >= 0 ? String.valueOf(flag) : "";
        if (!isTime && "bBhHsScCdoxXeEfgGaAn%".indexOf(letter) < 0)
            throw new UnknownFormatConversionException(String.valueOf(letter));
        isUpperCase = Character.isUpperCase(letter);
        conversion = isTime ? format.charAt(at++) : Character.toLowerCase(letter);
        check();
    }

    private char peek() { return at < format.length() ? format.charAt(at) : 0; }
    private static boolean isConversion(char c) { return c == '%' || c < 128 && Character.isLetter(c); }

    private boolean takes(char wanted) {
        boolean isThere = peek() == wanted;
        at += isThere ? 1 : 0;
        return isThere;
    }

    private int takeNumber() {
        int start = at;
        while (peek() >= '0' && peek() <= '9')
            at++;
        if (at - start > 9)
            Host.refuse(format);
        return at == start ? NONE : Integer.parseInt(format.substring(start, at));
    }

    int end() { return at; }
    boolean has(char flag) { return flags.indexOf(flag) >= 0; }
    boolean takesArgument() { return isTime || conversion != 'n' && conversion != '%'; }

    /** The checks come in Java's order, since the first to fail gives the exception. */
    private void check() {
        if (isTime || conversion == 'c') {
            forbidPrecision();
            if (isTime && TimeFields.LETTERS.indexOf(conversion) < 0)
                throw new UnknownFormatConversionException("t" + conversion);
            forbid("#+ 0,(");
            requireWidthFor("-");
        } else if (!takesArgument()) {
            forbidPrecision();
            if (conversion == 'n' && width != NONE)
                throw new IllegalFormatWidthException(width);
            if (!flags.isEmpty() && (conversion == 'n' || !flags.equals("-")))
                throw new IllegalFormatFlagsException(flags);
            requireWidthFor("-");
        } else if ("bhs".indexOf(conversion) >= 0) {
            forbid(conversion == 's' ? "" : "#");
            requireWidthFor("-");
            forbid("+ 0,(");
        } else {
            requireWidthFor("-0");
            if (has('+') && has(' ') || has('-') && has('0'))
                throw new IllegalFormatFlagsException(flagsForMessage());
            if ("dox".indexOf(conversion) >= 0)
                forbidPrecision();
            forbid(conversion == 'd' || conversion == 'g' ? "#" : conversion == 'a' ? "(," : conversion == 'f' ? "" : ",");
        }
    }

    private String flagsForMessage() { return !isUpperCase ? flags : has('-') ? "-^" + flags.substring(1) : "^" + flags; }

    private void forbid(String forbidden) {
        for (int i = 0; i < forbidden.length(); i++) {
            if (has(forbidden.charAt(i)))
                throw new FormatFlagsConversionMismatchException(forbidden.substring(i, i + 1), conversion);
        }
    }

    private void forbidPrecision() {
        if (precision != NONE)
            throw new IllegalFormatPrecisionException(precision);
    }

    private void requireWidthFor(String paddings) {
        if (width == NONE && (has(paddings.charAt(0)) || has(paddings.charAt(paddings.length() - 1))))
            throw new MissingFormatWidthException(toString());
    }

    String format(Object argument, Locale locale) {
        String text = isTime && argument != null ? TimeFields.format(conversion, argument, locale) : textOf(argument, locale);
        if (isUpperCase)
            text = text.toUpperCase();
        if (text.length() >= width)
            return text;
        String spaces = " ".repeat(width - text.length());
        return has('-') ? text + spaces : spaces + text;
    }

    private String textOf(Object argument, Locale locale) {
        if (!takesArgument())
            return conversion == 'n' ? "\n" : "%";
        if (conversion == 'b' && !isTime)
            return cut(String.valueOf(argument != null && !Boolean.FALSE.equals(argument)));
        if (conversion == 's')
            forbid("#");
        if (argument == null || conversion == 's')
            return cut(String.valueOf(String.valueOf(argument)));
        switch (conversion) {
            case 'h': return cut(Integer.toHexString(argument.hashCode()));
            case 'c': return character(argument);
            case 'd': case 'o': case 'x': return whole(argument, locale);
            default: return fraction(argument, locale);
        }
    }

    private String cut(String text) { return precision != NONE && precision < text.length() ? text.substring(0, precision) : text; }

    private static int bitsOf(Object whole) {
        return whole instanceof Integer ? 32 : whole instanceof Long ? 64 : whole instanceof Short ? 16 : whole instanceof Byte ? 8 : 0;
    }

    private String character(Object argument) {
        if (argument instanceof Character)
            return argument.toString();
        if (bitsOf(argument) == 0 || argument instanceof Long)
            throw new IllegalFormatConversionException(conversion, argument.getClass());
        int codePoint = ((Number) argument).intValue();
        if (!Character.isValidCodePoint(codePoint))
            throw new IllegalFormatCodePointException(codePoint);
        return Character.toString(codePoint);
    }

    private String whole(Object argument, Locale locale) {
        int bits = bitsOf(argument);
        if (bits == 0 && !(argument instanceof BigInteger))
            throw new IllegalFormatConversionException(conversion, argument.getClass());
        int radix = conversion == 'd' ? 10 : conversion == 'o' ? 8 : 16;
        String text;
        if (radix == 10) {
            text = argument.toString();
        } else if (bits == 0) {
            text = ((BigInteger) argument).toString(radix);
        } else {
            forbid("(+ ");
            text = Long.toUnsignedString(((Number) argument).longValue() & -1L >>> -bits, radix);
        }
        boolean isNegative = text.charAt(0) == '-';
        String digits = isNegative ? text.substring(1) : text;
        return signed(isNegative, !has('#') ? "" : radix == 8 ? "0" : "0x", localized(digits, locale), has('0'));
    }

    /** A double is rounded from the digits that toString gives, so 0.15 becomes 0.2 though it lies just below 0.15. */
    private String fraction(Object argument, Locale locale) {
        boolean isBinary = argument instanceof Double || argument instanceof Float;
        if (!isBinary && (!(argument instanceof BigDecimal) || conversion == 'a'))
            throw new IllegalFormatConversionException(conversion, argument.getClass());
        if (conversion == 'a' || !isBinary && conversion != 'f')
            Host.refuse(this + ", " + argument.getClass().getName());
        double value = isBinary ? ((Number) argument).doubleValue() : ((BigDecimal) argument).signum();
        boolean isNegative = Double.compare(value, 0) < 0;
        if (!Double.isFinite(value))
            return value != value ? "NaN" : signed(isNegative, "", "Infinity", false);
        BigDecimal size = isBinary ? BigDecimal.valueOf(Math.abs(value)) : ((BigDecimal) argument).abs();
        int places = precision == NONE ? 6 : precision;
        String suffix = "";
        if (conversion != 'f') {
            places = conversion == 'g' ? Math.max(places - 1, 0) : places;
            size = size.round(new MathContext(places + 1));
            int exponent = value == 0 ? 0 : size.precision() - size.scale() - 1;
            if (conversion == 'g' && exponent >= -4 && exponent <= places) {
                places -= exponent;
            } else {
                size = size.scaleByPowerOfTen(-exponent);
                suffix = (exponent < 0 ? "e" : "e+") + Conventions.padded(exponent, 2);
            }
        }
        String digits = size.setScale(places, RoundingMode.HALF_UP).toPlainString();
        return signed(isNegative, "", localized(has('#') && places == 0 ? digits + "." : digits, locale) + suffix, has('0'));
    }

    private String localized(String digits, Locale locale) {
        int point = digits.indexOf('.');
        if (!has(',') && (point < 0 || locale == Locale.US))
            return digits;
        String marks = Conventions.numberMarks(locale);
        String whole = Conventions.grouped(point < 0 ? digits : digits.substring(0, point), has(',') ? 3 : 0, marks.charAt(1));
        return point < 0 ? whole : whole + marks.charAt(0) + digits.substring(point + 1);
    }

    private String signed(boolean isNegative, String prefix, String digits, boolean padsWithZeros) {
        String before = (isNegative ? has('(') ? "(" : "-" : has('+') ? "+" : has(' ') ? " " : "") + prefix;
        String after = isNegative && has('(') ? ")" : "";
        return before + Conventions.padded(digits, padsWithZeros ? width - before.length() - after.length() : 0) + after;
    }

    @Override public String toString() {
        return "%" + flags + (position > 0 && !has('<') ? position + "$" : "") + (width == NONE ? "" : width)
                + (precision == NONE ? "" : "." + precision) + (!isTime ? "" : isUpperCase ? "T" : "t")
                + (isUpperCase ? Character.toUpperCase(conversion) : conversion);
    }
}
