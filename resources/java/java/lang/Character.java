package java.lang;

import java.io.Serializable;
import shufflescope.runtime.Unsupported;

public final class Character implements Serializable, Comparable<Character> {
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 0xffff;
    public static final int MIN_RADIX = 2;
    public static final int MAX_RADIX = 36;
    public static final int SIZE = 16;
    public static final int BYTES = 2;
    public static final int MIN_CODE_POINT = 0;
    public static final int MAX_CODE_POINT = 0x10ffff;
    public static final int MIN_SUPPLEMENTARY_CODE_POINT = 0x10000;
    public static final char MIN_HIGH_SURROGATE = 0xd800, MAX_HIGH_SURROGATE = 0xdbff;
    public static final char MIN_LOW_SURROGATE = 0xdc00, MAX_LOW_SURROGATE = 0xdfff;
    public static final char MIN_SURROGATE = MIN_HIGH_SURROGATE, MAX_SURROGATE = MAX_LOW_SURROGATE;
    public static final Class<Character> TYPE = char.class;

    /** Unicode's general categories, as getType gives them. */
    public static final byte UNASSIGNED = 0, UPPERCASE_LETTER = 1, LOWERCASE_LETTER = 2, TITLECASE_LETTER = 3,
            MODIFIER_LETTER = 4, OTHER_LETTER = 5, NON_SPACING_MARK = 6, ENCLOSING_MARK = 7, COMBINING_SPACING_MARK = 8,
            DECIMAL_DIGIT_NUMBER = 9, LETTER_NUMBER = 10, OTHER_NUMBER = 11, SPACE_SEPARATOR = 12, LINE_SEPARATOR = 13,
            PARAGRAPH_SEPARATOR = 14, CONTROL = 15, FORMAT = 16, PRIVATE_USE = 18, SURROGATE = 19,
            DASH_PUNCTUATION = 20, START_PUNCTUATION = 21, END_PUNCTUATION = 22, CONNECTOR_PUNCTUATION = 23,
            OTHER_PUNCTUATION = 24, MATH_SYMBOL = 25, CURRENCY_SYMBOL = 26, MODIFIER_SYMBOL = 27, OTHER_SYMBOL = 28,
            INITIAL_QUOTE_PUNCTUATION = 29, FINAL_QUOTE_PUNCTUATION = 30;

    /** The boxes of ASCII are shared, so == holds for them. Each is made when first needed. */
    private static final Character[] SHARED = new Character[128];

    private final char value;

    public Character(char value) { this.value = value; }

    public static Character valueOf(char value) {
        if (value > 127)
            return new Character(value);
        Character box = SHARED[value];
        return box != null ? box : (SHARED[value] = new Character(value));
    }

    public char charValue() { return value; }
    @Override public int compareTo(Character other) { return value - other.value; }
    @Override public int hashCode() { return value; }
    @Override public String toString() { return String.valueOf(value); }

    @Override public boolean equals(Object other) {
        return other instanceof Character && ((Character) other).value == value;
    }

    public static String toString(char c) { return String.valueOf(c); }
    public static String toString(int c) { return new String(toChars(c)); }
    public static int hashCode(char c) { return c; }
    public static int compare(char a, char b) { return a - b; }

    public static native int getType(int c);
    public static native int toUpperCase(int c);
    public static native int toLowerCase(int c);
    public static native int toTitleCase(int c);
    public static native boolean isUpperCase(int c);
    public static native boolean isLowerCase(int c);
    public static native int digit(int c, int radix);

    public static boolean isDigit(int c) { return getType(c) == DECIMAL_DIGIT_NUMBER; }
    public static boolean isLetter(int c) { return isOfTypes(c, UPPERCASE_LETTER, OTHER_LETTER); }
    public static boolean isLetterOrDigit(int c) { return isLetter(c) || isDigit(c); }
    public static boolean isTitleCase(int c) { return getType(c) == TITLECASE_LETTER; }
    public static boolean isSpaceChar(int c) { return isOfTypes(c, SPACE_SEPARATOR, PARAGRAPH_SEPARATOR); }
    public static boolean isISOControl(int c) { return getType(c) == CONTROL; }
    public static boolean isSpace(char c) { return " \t\n\f\r".indexOf(c) >= 0; }

    /** The three spaces at which a line may not break are not white space. */
    public static boolean isWhitespace(int c) {
        if (c < 128)
            return c >= '\t' && c <= '\r' || c >= 0x1c && c <= ' ';
        return isSpaceChar(c) && c != 0xa0 && c != 0x2007 && c != 0x202f;
    }

    public static boolean isAlphabetic(int c) {
        if (isOfTypes(c, NON_SPACING_MARK, COMBINING_SPACING_MARK))
            shufflescope.runtime.Host.refuse("Character.isAlphabetic(" + c + ")");
        return isLetter(c) || getType(c) == LETTER_NUMBER || isUpperCase(c) || isLowerCase(c);
    }

    public static boolean isJavaIdentifierStart(int c) {
        int type = getType(c);
        return isLetter(c) || type == LETTER_NUMBER || type == CURRENCY_SYMBOL || type == CONNECTOR_PUNCTUATION;
    }

    public static boolean isJavaIdentifierPart(int c) {
        int type = getType(c);
        return isJavaIdentifierStart(c) || type == DECIMAL_DIGIT_NUMBER || type == NON_SPACING_MARK
                || type == COMBINING_SPACING_MARK || type == FORMAT || type == CONTROL && !isWhitespace(c);
    }

    /** The values of signs such as fractions and Roman numerals are in a table of Unicode that Qt does not have. */
    public static int getNumericValue(int c) {
        if (isOfTypes(c, LETTER_NUMBER, OTHER_NUMBER) || c >= 0xf900 && c <= 0xfaff)
            shufflescope.runtime.Host.refuse("Character.getNumericValue(" + c + ")");
        return digit(c, MAX_RADIX);
    }

    private static boolean isOfTypes(int c, int first, int last) {
        int type = getType(c);
        return type >= first && type <= last;
    }

    public static int getType(char c) { return getType((int) c); }
    public static char toUpperCase(char c) { return (char) toUpperCase((int) c); }
    public static char toLowerCase(char c) { return (char) toLowerCase((int) c); }
    public static char toTitleCase(char c) { return (char) toTitleCase((int) c); }
    public static boolean isUpperCase(char c) { return isUpperCase((int) c); }
    public static boolean isLowerCase(char c) { return isLowerCase((int) c); }
    public static boolean isTitleCase(char c) { return isTitleCase((int) c); }
    public static int digit(char c, int radix) { return digit((int) c, radix); }
    public static boolean isDigit(char c) { return isDigit((int) c); }
    public static boolean isLetter(char c) { return isLetter((int) c); }
    public static boolean isLetterOrDigit(char c) { return isLetterOrDigit((int) c); }
    public static boolean isSpaceChar(char c) { return isSpaceChar((int) c); }
    public static boolean isISOControl(char c) { return isISOControl((int) c); }
    public static boolean isWhitespace(char c) { return isWhitespace((int) c); }
    public static boolean isJavaIdentifierStart(char c) { return isJavaIdentifierStart((int) c); }
    public static boolean isJavaIdentifierPart(char c) { return isJavaIdentifierPart((int) c); }
    public static int getNumericValue(char c) { return getNumericValue((int) c); }

    public static char forDigit(int digit, int radix) {
        if (radix < MIN_RADIX || radix > MAX_RADIX || digit < 0 || digit >= radix)
            return 0;
        return (char) (digit < 10 ? '0' + digit : 'a' + digit - 10);
    }

    public static boolean isHighSurrogate(char c) { return c >= MIN_HIGH_SURROGATE && c <= MAX_HIGH_SURROGATE; }
    public static boolean isLowSurrogate(char c) { return c >= MIN_LOW_SURROGATE && c <= MAX_LOW_SURROGATE; }
    public static boolean isSurrogate(char c) { return c >= MIN_SURROGATE && c <= MAX_SURROGATE; }
    public static boolean isSurrogatePair(char high, char low) { return isHighSurrogate(high) && isLowSurrogate(low); }
    public static boolean isValidCodePoint(int c) { return c >= 0 && c <= MAX_CODE_POINT; }
    public static boolean isBmpCodePoint(int c) { return c >= 0 && c <= MAX_VALUE; }
    public static boolean isSupplementaryCodePoint(int c) { return c > MAX_VALUE && c <= MAX_CODE_POINT; }
    public static int charCount(int c) { return c > MAX_VALUE ? 2 : 1; }
    public static char highSurrogate(int c) { return (char) (MIN_HIGH_SURROGATE + (c - 0x10000 >> 10)); }
    public static char lowSurrogate(int c) { return (char) (MIN_LOW_SURROGATE + (c & 0x3ff)); }

    public static int toCodePoint(char high, char low) {
        return 0x10000 + (high - MIN_HIGH_SURROGATE << 10) + low - MIN_LOW_SURROGATE;
    }

    public static char[] toChars(int c) {
        if (!isValidCodePoint(c))
            throw new IllegalArgumentException(String.format("Not a valid Unicode code point: 0x%X", c));
        return c > MAX_VALUE ? new char[] {highSurrogate(c), lowSurrogate(c)} : new char[] {(char) c};
    }

    public static int codePointAt(CharSequence text, int index) {
        char unit = text.charAt(index);
        boolean startsPair = index + 1 < text.length() && isSurrogatePair(unit, text.charAt(index + 1));
        return startsPair ? toCodePoint(unit, text.charAt(index + 1)) : unit;
    }

    public static int codePointBefore(CharSequence text, int index) {
        char unit = text.charAt(index - 1);
        boolean endsPair = index > 1 && isSurrogatePair(text.charAt(index - 2), unit);
        return endsPair ? toCodePoint(text.charAt(index - 2), unit) : unit;
    }

    public static int codePointCount(CharSequence text, int start, int end) {
        if (start < 0 || start > end || end > text.length())
            throw new IndexOutOfBoundsException();
        int count = end - start;
        for (int i = start + 1; i < end; i++) {
            if (isSurrogatePair(text.charAt(i - 1), text.charAt(i)))
                count--;
        }
        return count;
    }

    @Unsupported public static native int toChars(int c, char[] units, int at);
    @Unsupported public static native int codePointAt(char[] units, int index);
    @Unsupported public static native int codePointBefore(char[] units, int index);
    @Unsupported public static native int codePointCount(char[] units, int start, int count);
}
