package java.text;

import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Locale;
import shufflescope.text.Conventions;

public abstract class NumberFormat extends Format {
    public static final int INTEGER_FIELD = 0, FRACTION_FIELD = 1;

    private int leastWholeDigits = 1;
    private int mostWholeDigits = 40;
    private int leastFractionDigits;
    private int mostFractionDigits = 3;
    private boolean isGrouped = true;
    private boolean parsesWholeOnly;

    protected NumberFormat() {}

    public static final NumberFormat getInstance() { return getNumberInstance(); }
    public static NumberFormat getInstance(Locale locale) { return getNumberInstance(locale); }
    public static final NumberFormat getNumberInstance() { return getNumberInstance(Locale.getDefault()); }
    public static NumberFormat getNumberInstance(Locale locale) { return new DecimalFormat("#,##0.###", new DecimalFormatSymbols(locale)); }
    public static final NumberFormat getIntegerInstance() { return getIntegerInstance(Locale.getDefault()); }
    public static final NumberFormat getPercentInstance() { return getPercentInstance(Locale.getDefault()); }
    public static final NumberFormat getCurrencyInstance() { return getCurrencyInstance(Locale.getDefault()); }
    public static NumberFormat getCurrencyInstance(Locale locale) { return new DecimalFormat("\u00a4#,##0.00", new DecimalFormatSymbols(locale)); }

    public static NumberFormat getIntegerInstance(Locale locale) {
        NumberFormat format = getNumberInstance(locale);
        format.setMaximumFractionDigits(0);
        format.setParseIntegerOnly(true);
        return format;
    }

    public static NumberFormat getPercentInstance(Locale locale) {
        // Among the locales with a decimal comma, each has its own kind of space before the sign.
        if (Conventions.numberMarks(locale).startsWith(","))
            Conventions.requireAmerican(locale);
        return new DecimalFormat("#,##0%", new DecimalFormatSymbols(locale));
    }

    public abstract StringBuffer format(double value, StringBuffer text, FieldPosition position);
    public abstract StringBuffer format(long value, StringBuffer text, FieldPosition position);
    public abstract Number parse(String text, ParsePosition position);

    public final String format(double value) { return format(value, new StringBuffer(), new FieldPosition(0)).toString(); }
    public final String format(long value) { return format(value, new StringBuffer(), new FieldPosition(0)).toString(); }
    @Override public final Object parseObject(String text, ParsePosition position) { return parse(text, position); }

    @Override public StringBuffer format(Object value, StringBuffer text, FieldPosition position) {
        if (!(value instanceof Number))
            throw new IllegalArgumentException("Cannot format given Object as a Number");
        Number number = (Number) value;
        boolean isWhole = value instanceof Long || value instanceof Integer || value instanceof Short || value instanceof Byte
                || value instanceof BigInteger && ((BigInteger) value).bitLength() < Long.SIZE;
        return isWhole ? format(number.longValue(), text, position) : format(number.doubleValue(), text, position);
    }

    public Number parse(String text) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Number number = parse(text, position);
        if (position.getIndex() == 0)
            throw new ParseException("Unparseable number: \"" + text + "\"", position.getErrorIndex());
        return number;
    }

    public boolean isGroupingUsed() { return isGrouped; }
    public void setGroupingUsed(boolean isGrouped) { this.isGrouped = isGrouped; }
    public boolean isParseIntegerOnly() { return parsesWholeOnly; }
    public void setParseIntegerOnly(boolean parsesWholeOnly) { this.parsesWholeOnly = parsesWholeOnly; }
    public RoundingMode getRoundingMode() { throw new UnsupportedOperationException(); }
    public void setRoundingMode(RoundingMode mode) { throw new UnsupportedOperationException(); }
    public int getMinimumIntegerDigits() { return leastWholeDigits; }
    public int getMaximumIntegerDigits() { return mostWholeDigits; }
    public int getMinimumFractionDigits() { return leastFractionDigits; }
    public int getMaximumFractionDigits() { return mostFractionDigits; }

    public void setMinimumIntegerDigits(int count) {
        leastWholeDigits = Math.max(count, 0);
        mostWholeDigits = Math.max(mostWholeDigits, count);
    }

    public void setMaximumIntegerDigits(int count) {
        mostWholeDigits = Math.max(count, 0);
        leastWholeDigits = Math.min(leastWholeDigits, mostWholeDigits);
    }

    public void setMinimumFractionDigits(int count) {
        leastFractionDigits = Math.max(count, 0);
        mostFractionDigits = Math.max(mostFractionDigits, count);
    }

    public void setMaximumFractionDigits(int count) {
        mostFractionDigits = Math.max(count, 0);
        leastFractionDigits = Math.min(leastFractionDigits, mostFractionDigits);
    }

    @Override public int hashCode() { return Math.min(mostWholeDigits, 309) * 37 + Math.min(mostFractionDigits, 340); }

    @Override public boolean equals(Object other) {
        if (other == null || other.getClass() != getClass())
            return false;
        NumberFormat that = (NumberFormat) other;
        return leastWholeDigits == that.leastWholeDigits && mostWholeDigits == that.mostWholeDigits
                && leastFractionDigits == that.leastFractionDigits && mostFractionDigits == that.mostFractionDigits
                && isGrouped == that.isGrouped && parsesWholeOnly == that.parsesWholeOnly;
    }
}
