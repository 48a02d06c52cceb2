package java.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Objects;
import shufflescope.text.Conventions;

public class DecimalFormat extends NumberFormat {
    private static final String INFINITY = "\u221e";

    private DecimalFormatSymbols symbols;
    private String positivePrefix;
    private String positiveSuffix;
    private String negativePrefix;
    private String negativeSuffix;
    private int multiplier;
    private int groupSize;
    private int exponentDigits;
    private boolean alwaysShowsPoint;
    private boolean parsesBigDecimal;
    private RoundingMode mode = RoundingMode.HALF_EVEN;

    public DecimalFormat() { this("#,##0.###"); }
    public DecimalFormat(String pattern) { this(pattern, new DecimalFormatSymbols()); }

    public DecimalFormat(String pattern, DecimalFormatSymbols symbols) {
        this.symbols = (DecimalFormatSymbols) symbols.clone();
        apply(pattern);
    }

    public void applyPattern(String pattern) { apply(pattern); }

    private void apply(String pattern) {
        NumberPattern positive = new NumberPattern(pattern, 0, symbols);
        NumberPattern negative = positive.end < pattern.length() ? new NumberPattern(pattern, positive.end, symbols) : positive;
        positivePrefix = positive.prefix;
        positiveSuffix = positive.suffix;
        boolean areAlike = negative.prefix.equals(positivePrefix) && negative.suffix.equals(positiveSuffix);
        negativePrefix = areAlike ? "-" + positivePrefix : negative.prefix;
        negativeSuffix = negative.suffix;
        multiplier = positive.multiplier;
        exponentDigits = positive.exponentDigits;
        alwaysShowsPoint = positive.alwaysShowsPoint;
        groupSize = pattern.isEmpty() ? 3 : positive.groupSize;
        setGroupingUsed(groupSize > 0);
        setMinimumIntegerDigits(positive.leastWholeDigits);
        setMaximumIntegerDigits(exponentDigits > 0 ? positive.wholeDigits : Integer.MAX_VALUE);
        setMaximumFractionDigits(pattern.isEmpty() ? Integer.MAX_VALUE : positive.fractionDigits);
        setMinimumFractionDigits(positive.leastFractionDigits);
    }

    @Override public final StringBuffer format(Object value, StringBuffer text, FieldPosition position) {
        if (value instanceof BigInteger)
            value = new BigDecimal((BigInteger) value);
        if (!(value instanceof BigDecimal))
            return super.format(value, text, position);
        BigDecimal number = multiplier == 1 ? (BigDecimal) value : ((BigDecimal) value).multiply(BigDecimal.valueOf(multiplier));
        return withAffixes(text, number.signum() < 0, digitsOf(number, Double.NaN));
    }

    @Override public StringBuffer format(long value, StringBuffer text, FieldPosition position) {
        return format(BigDecimal.valueOf(value), text, position);
    }

    @Override public StringBuffer format(double value, StringBuffer text, FieldPosition position) {
        value *= multiplier;
        if (value != value)
            return text.append("NaN");
        String digits = Double.isInfinite(value) ? INFINITY : digitsOf(BigDecimal.valueOf(value), value);
        return withAffixes(text, Double.compare(value, 0) < 0, digits);
    }

    private StringBuffer withAffixes(StringBuffer text, boolean isNegative, String digits) {
        return text.append(isNegative ? negativePrefix : positivePrefix).append(digits).append(isNegative ? negativeSuffix : positiveSuffix);
    }

    /**
     * `binary` is the double whose shortest digits `number` has, or NaN. Where those digits end in a tie, its exact
     * value decides: 0.15 lies just below the half, and becomes 0.1.
     */
    private BigDecimal rounded(BigDecimal number, int scale, double binary) {
        if (number.scale() <= scale)
            return number;
        // Java gives 0 in any mode for a number that starts two or more places behind the last digit.
        if (number.scale() - number.precision() > scale)
            return BigDecimal.ZERO;
        BigDecimal shortest = number.stripTrailingZeros();
        if (shortest.scale() > scale && mode == RoundingMode.UNNECESSARY)
            throw new ArithmeticException("Rounding needed with the rounding mode being set to RoundingMode.UNNECESSARY");
        boolean isTie = binary == binary && shortest.scale() == scale + 1 && shortest.unscaledValue().toString().endsWith("5");
        return (isTie ? new BigDecimal(binary) : number).setScale(scale, mode);
    }

    private String digitsOf(BigDecimal number, double binary) {
        if (exponentDigits > 0)
            return scientific(number, binary);
        String[] halves = halvesOf(rounded(number, getMaximumFractionDigits(), binary), getMinimumFractionDigits());
        String whole = Conventions.padded(halves[0], getMinimumIntegerDigits());
        whole = whole.substring(Math.max(whole.length() - getMaximumIntegerDigits(), 0));
        if (isGroupingUsed())
            whole = Conventions.grouped(whole, groupSize, symbols.getGroupingSeparator());
        return joined(whole.isEmpty() && halves[1].isEmpty() ? "0" : whole, halves[1]);
    }

    /** The digits before and behind the point, without needless zeros. */
    private static String[] halvesOf(BigDecimal number, int leastFractionDigits) {
        String digits = number.abs().toPlainString();
        int point = digits.indexOf('.');
        String whole = point < 0 ? digits : digits.substring(0, point);
        int end = digits.length();
        while (point >= 0 && digits.charAt(end - 1) == '0')
            end--;
        String fraction = point < 0 ? "" : digits.substring(point + 1, end);
        return new String[] {whole.equals("0") ? "" : whole, fraction + "0".repeat(Math.max(leastFractionDigits - fraction.length(), 0))};
    }

    private String joined(String whole, String fraction) {
        return fraction.isEmpty() && !alwaysShowsPoint ? whole : whole + symbols.getDecimalSeparator() + fraction;
    }

    /** With optional digits before the point, as in ##0.0E0, the exponent is a multiple of their number. */
    private String scientific(BigDecimal number, double binary) {
        int least = getMinimumIntegerDigits();
        int most = getMaximumIntegerDigits();
        boolean isEngineering = most > 1 && most > least;
        int significant = (int) Math.min((long) most + getMaximumFractionDigits(), 1000);
        number = rounded(number, significant - (number.precision() - number.scale()), binary);
        int wholeDigits = number.precision() - number.scale();
        int exponent = number.signum() == 0 ? 0 : isEngineering ? Math.floorDiv(wholeDigits - 1, most) * most : wholeDigits - least;
        int shown = isEngineering ? number.signum() == 0 ? 1 : wholeDigits - exponent : least;
        String[] halves = halvesOf(number.scaleByPowerOfTen(-exponent), least + getMinimumFractionDigits() - shown);
        String fraction = shown == 0 && halves[1].isEmpty() ? "0" : halves[1];
        String whole = Conventions.padded(halves[0], shown);
        return joined(whole, fraction) + "E" + Conventions.padded(exponent, exponentDigits);
    }

    /** A Long if the number is whole and fits, and a Double otherwise. */
    @Override public Number parse(String text, ParsePosition position) {
        int start = position.getIndex();
        if (text.startsWith("NaN", start)) {
            position.setIndex(start + 3);
            return Double.NaN;
        }
        int positive = text.startsWith(positivePrefix, start) ? positivePrefix.length() : -1;
        int negative = text.startsWith(negativePrefix, start) ? negativePrefix.length() : -1;
        int prefixLength = Math.max(positive, negative);
        StringBuilder digits = new StringBuilder();
        int end = prefixLength < 0 ? -1 : readDigits(text, start + prefixLength, digits);
        if (end < 0) {
            position.setErrorIndex(start);
            return null;
        }
        positive = positive == prefixLength && text.startsWith(positiveSuffix, end) ? positiveSuffix.length() : -1;
        negative = negative == prefixLength && text.startsWith(negativeSuffix, end) ? negativeSuffix.length() : -1;
        if (positive == negative) {
            position.setErrorIndex(end);
            return null;
        }
        position.setIndex(end + Math.max(positive, negative));
        return numberOf((negative > positive ? "-" : "") + digits);
    }

    /** Copies the number in the form that Double.parseDouble reads. Returns where it ends, or -1 if there is none. */
    private int readDigits(String text, int at, StringBuilder digits) {
        if (text.startsWith(INFINITY, at)) {
            digits.append("Infinity");
            return at + 1;
        }
        boolean hasPoint = false;
        boolean hasDigit = false;
        int end = at;
        for (; at < text.length(); at++) {
            char c = text.charAt(at);
            if (Character.isDigit(c)) {
                digits.append(Character.digit(c, 10));
                hasDigit = true;
                end = at + 1;
            } else if (c == symbols.getDecimalSeparator() && !hasPoint && !isParseIntegerOnly()) {
                digits.append('.');
                hasPoint = true;
                end = end == at ? at + 1 : end;
            } else if (c != symbols.getGroupingSeparator() || !isGroupingUsed() || hasPoint) {
                break;
            }
        }
        if (text.startsWith("E", at)) {
            int first = text.startsWith("-", at + 1) ? at + 2 : at + 1;
            int last = first;
            while (last < text.length() && text.charAt(last) >= '0' && text.charAt(last) <= '9')
                last++;
            if (last > first)
                digits.append(text, at, end = last);
        }
        return hasDigit ? end : -1;
    }

    private Number numberOf(String digits) {
        double value = Double.parseDouble(digits);
        if (parsesBigDecimal && !digits.endsWith("y"))
            return multiplier == 1 ? new BigDecimal(digits) : new BigDecimal(digits).divide(BigDecimal.valueOf(multiplier));
        if (Double.compare(value, -0.0) == 0 && !isParseIntegerOnly())
            return value;
        if (value == 0)
            return 0L;
        if (Math.abs(value) < 1e19) {
            BigDecimal exact = new BigDecimal(digits).stripTrailingZeros();
            if (exact.scale() <= 0 && exact.toBigInteger().bitLength() < Long.SIZE && exact.longValue() % multiplier == 0)
                return exact.longValue() / multiplier;
        }
        value /= multiplier;
        if (multiplier != 1 && (value == (long) value || isParseIntegerOnly()))
            return (long) value;
        return value;
    }

    public DecimalFormatSymbols getDecimalFormatSymbols() { return (DecimalFormatSymbols) symbols.clone(); }
    public void setDecimalFormatSymbols(DecimalFormatSymbols symbols) { this.symbols = (DecimalFormatSymbols) symbols.clone(); }
    public String getPositivePrefix() { return positivePrefix; }
    public void setPositivePrefix(String text) { positivePrefix = text; }
    public String getPositiveSuffix() { return positiveSuffix; }
    public void setPositiveSuffix(String text) { positiveSuffix = text; }
    public String getNegativePrefix() { return negativePrefix; }
    public void setNegativePrefix(String text) { negativePrefix = text; }
    public String getNegativeSuffix() { return negativeSuffix; }
    public void setNegativeSuffix(String text) { negativeSuffix = text; }
    public int getMultiplier() { return multiplier; }
    public void setMultiplier(int multiplier) { this.multiplier = multiplier; }
    public int getGroupingSize() { return groupSize; }
    public void setGroupingSize(int size) { groupSize = size; }
    public boolean isDecimalSeparatorAlwaysShown() { return alwaysShowsPoint; }
    public void setDecimalSeparatorAlwaysShown(boolean isShown) { alwaysShowsPoint = isShown; }
    public boolean isParseBigDecimal() { return parsesBigDecimal; }
    public void setParseBigDecimal(boolean parsesBigDecimal) { this.parsesBigDecimal = parsesBigDecimal; }
    @Override public RoundingMode getRoundingMode() { return mode; }
    @Override public void setRoundingMode(RoundingMode mode) { this.mode = Objects.requireNonNull(mode); }

    @Override public int hashCode() { return super.hashCode() * 37 + positivePrefix.hashCode(); }
    @Override public boolean equals(Object other) { return super.equals(other) && Arrays.equals(settings(), ((DecimalFormat) other).settings()); }

    private Object[] settings() {
        return new Object[] {symbols, positivePrefix, positiveSuffix, negativePrefix, negativeSuffix, multiplier,
                groupSize, exponentDigits, alwaysShowsPoint, parsesBigDecimal, mode};
    }
}
