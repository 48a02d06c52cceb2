package java.text;

import shufflescope.runtime.Host;

/** The half of a DecimalFormat's pattern for positive or for negative numbers, such as {@code $#,##0.00}. */
final class NumberPattern {
    private final String pattern;

    String prefix = "";
    String suffix = "";
    int multiplier = 1;
    int groupSize;
    /** 0 if there is no exponent. */
    int exponentDigits;
    int leastWholeDigits;
    int wholeDigits;
    int leastFractionDigits;
    int fractionDigits;
    boolean alwaysShowsPoint;
    /** Behind the semicolon or the pattern. */
    int end;

    NumberPattern(String pattern, int start, DecimalFormatSymbols symbols) {
        this.pattern = pattern;
        StringBuilder number = new StringBuilder();
        boolean isQuoted = false;
        boolean followsNumber = false;
        for (end = start; end < pattern.length();) {
            char c = pattern.charAt(end++);
            boolean isOfNumber = !isQuoted && "#0,.".indexOf(c) >= 0;
            String text = "";
            if (isOfNumber) {
                number.append(c);
            } else if (c == 'E' && followsNumber) {
                readExponent(number);
            } else if (c == '\'' && pattern.startsWith("'", end)) {
                text = pattern.substring(end, ++end);
            } else if (c == '\'') {
                isQuoted = !isQuoted;
            } else if (c == ';' && !isQuoted) {
                if (number.length() == 0 || start > 0)
                    throw fault("Unquoted special character ';' in pattern");
                break;
            } else {
                text = isQuoted ? String.valueOf(c) : meaningOf(c, symbols);
            }
            followsNumber = isOfNumber;
            if (number.length() == 0)
                prefix += text;
            else
                suffix += text;
        }
        if (start == 0)
            readNumber(number.toString());
        if (isQuoted)
            throw fault("Malformed pattern");
    }

    private String meaningOf(char c, DecimalFormatSymbols symbols) {
        if (c == '%' || c == '\u2030') {
            if (multiplier != 1)
                throw fault("Too many percent/per mille characters in pattern");
            multiplier = c == '%' ? 100 : 1000;
        }
        if (c == '\u00a4' && pattern.startsWith("\u00a4", end))
            Host.refuse("DecimalFormat(\"" + pattern + "\")");
        return c == '\u00a4' ? symbols.getCurrencySymbol() : String.valueOf(c);
    }

    private void readExponent(CharSequence number) {
        if (exponentDigits > 0)
            throw fault("Multiple exponential symbols in pattern");
        for (; pattern.startsWith("0", end); end++)
            exponentDigits++;
        if (exponentDigits == 0 || !number.toString().matches(".*[#0].*"))
            throw fault("Malformed exponential pattern");
    }

    /** The zeros must stand together, and at the point. */
    private void readNumber(String number) {
        int point = -1, before = 0, zeros = 0, after = 0, inGroup = -1;
        for (char c : number.toCharArray()) {
            if (c == '.' && point >= 0)
                throw fault("Multiple decimal separators in pattern");
            if (c == '0' && after > 0)
                throw fault("Unexpected '0' in pattern");
            point = c == '.' ? before + zeros + after : point;
            zeros += c == '0' ? 1 : 0;
            before += c == '#' && zeros == 0 ? 1 : 0;
            after += c == '#' && zeros > 0 ? 1 : 0;
            inGroup = c == ',' ? 0 : inGroup >= 0 && point < 0 ? inGroup + 1 : inGroup;
        }
        int all = before + zeros + after;
        // #.## is read as 0.##, and .## as .0#.
        if (zeros == 0 && before > 0 && point >= 0) {
            before = Math.max(point, 1) - 1;
            zeros = 1;
        }
        if (inGroup == 0 || (point < 0 ? after > 0 : point < before || point > before + zeros))
            throw fault("Malformed pattern");
        wholeDigits = point < 0 ? all : point;
        leastWholeDigits = wholeDigits - before;
        fractionDigits = all - wholeDigits;
        leastFractionDigits = before + zeros - wholeDigits;
        groupSize = Math.max(inGroup, 0);
        alwaysShowsPoint = point == 0 || point == all;
    }

    private IllegalArgumentException fault(String what) { return new IllegalArgumentException(what + " \"" + pattern + "\""); }
}
