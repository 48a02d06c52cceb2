package java.math;

/** Reads the text of a BigDecimal, with Java's message for each fault. */
final class DecimalReader {
    /** Java reads a text up to this length in another way, and words one fault differently. */
    private static final int SHORT_TEXT = 18;

    private DecimalReader() {}

    static BigDecimal read(String text) {
        int start = signLength(text, 0);
        int point = -1;
        int end = start;
        for (; end < text.length(); end++) {
            char c = text.charAt(end);
            if (c == 'e' || c == 'E')
                break;
            if (c == '.' && point >= 0)
                throw new NumberFormatException("Character array contains more than one decimal point.");
            if (c == '.')
                point = end;
            else if ((c < '0' || c > '9') && !Character.isDigit(c))
                throw strayCharacter(c, text.length() - start);
        }
        long exponent = end < text.length() ? exponentAt(text, end + 1) : 0;
        String digits = point < 0 ? text.substring(0, end) : text.substring(0, point).concat(text.substring(point + 1, end));
        if (digits.length() == start)
            throw new NumberFormatException("No digits found.");
        long scale = (point < 0 ? 0 : end - point - 1) - exponent;
        if (scale != (int) scale)
            throw new NumberFormatException("Scale out of range.");
        return new BigDecimal(new BigInteger(digits), (int) scale);
    }

    private static int signLength(String text, int at) {
        if (at == text.length())
            throw new NumberFormatException();
        return text.charAt(at) == '-' || text.charAt(at) == '+' ? 1 : 0;
    }

    private static long exponentAt(String text, int at) {
        int start = at + signLength(text, at);
        signLength(text, start);
        String digits = text.substring(start).replaceFirst("^0+(?=.)", "");
        if (digits.length() > 10)
            throw new NumberFormatException("Too many nonzero exponent digits.");
        if (!digits.matches("\\p{Nd}+"))
            throw new NumberFormatException("Not a digit.");
        long exponent = Long.parseLong(text.substring(at));
        if (exponent != (int) exponent)
            throw new NumberFormatException("Exponent overflow.");
        return exponent;
    }

    private static NumberFormatException strayCharacter(char c, int length) {
        if (length > SHORT_TEXT)
            return new NumberFormatException("Character array is missing \"e\" notation exponential mark.");
        return new NumberFormatException("Character " + c
                + " is neither a decimal digit number, decimal point, nor \"e\" notation exponential mark.");
    }
}
