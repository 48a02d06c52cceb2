package java.text;

import java.io.Serializable;
import java.util.Locale;
import shufflescope.runtime.Host;
import shufflescope.text.Conventions;

public class DecimalFormatSymbols implements Cloneable, Serializable {
    private final Locale locale;
    private char point;
    private char groupMark;

    public DecimalFormatSymbols() { this(Locale.getDefault()); }

    public DecimalFormatSymbols(Locale locale) {
        this.locale = locale;
        String marks = locale == Locale.US ? ".," : Conventions.numberMarks(locale);
        point = marks.charAt(0);
        groupMark = marks.charAt(1);
    }

    public static final DecimalFormatSymbols getInstance() { return new DecimalFormatSymbols(); }
    public static final DecimalFormatSymbols getInstance(Locale locale) { return new DecimalFormatSymbols(locale); }

    public char getDecimalSeparator() { return point; }
    public void setDecimalSeparator(char point) { this.point = point; }
    public char getGroupingSeparator() { return groupMark; }
    public void setGroupingSeparator(char mark) { groupMark = mark; }

    public String getCurrencySymbol() {
        switch (locale.toString()) {
            case "en_US": return "$";
            case "en_GB": return "\u00a3";
            case "zh_CN": return "\u00a5";
            default:
                Host.refuse("Locale " + locale);
                return null;
        }
    }

    @Override public Object clone() {
        DecimalFormatSymbols copy = new DecimalFormatSymbols(locale);
        copy.point = point;
        copy.groupMark = groupMark;
        return copy;
    }

    @Override public int hashCode() { return ('0' * 37 + groupMark) * 37 + point; }

    @Override public boolean equals(Object other) {
        if (!(other instanceof DecimalFormatSymbols))
            return false;
        DecimalFormatSymbols that = (DecimalFormatSymbols) other;
        return point == that.point && groupMark == that.groupMark && locale.equals(that.locale);
    }
}
