package java.time.format;

import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import shufflescope.text.Conventions;

final class NumberPiece extends Piece {
    enum Kind {
        /** Exactly so many digits. */
        FIXED,
        /** At least so many. */
        OPEN,
        /** Like yyyy: more digits need a plus sign. */
        YEAR,
        /** Two digits for 2000 to 2099. */
        SHORT_YEAR,
        /** The first digits of the nanoseconds. */
        FRACTION,
        /** A point and up to nine digits, or nothing. */
        ANY_FRACTION
    }

    private static final int MOST_DIGITS = 18;

    private final ChronoField field;
    private final Kind kind;
    final int width;
    /** The digits that belong to the numbers right behind it, as in yyyyMMdd. */
    int digitsBehind;

    NumberPiece(ChronoField field, Kind kind, int width) {
        this.field = field;
        this.kind = kind;
        this.width = width;
    }

    boolean hasFixedWidth() { return kind == Kind.FIXED || kind == Kind.SHORT_YEAR || kind == Kind.FRACTION; }

    @Override String print(TemporalAccessor source, Locale locale) {
        long value = source.getLong(field);
        String digits = Conventions.padded(value, field == ChronoField.NANO_OF_SECOND ? 9 : width);
        switch (kind) {
            case YEAR: return value > 0 && digits.length() > width ? "+" + digits : digits;
            case SHORT_YEAR: return digits.substring(digits.length() - 2);
            case FRACTION: return digits.substring(0, width);
            case ANY_FRACTION: return ("." + digits).replaceFirst("\\.?0*$", "");
            default: return digits;
        }
    }

    @Override int read(String text, int at, Parsed into, Locale locale) {
        if (kind == Kind.ANY_FRACTION && !text.startsWith(".", at))
            return at;
        boolean hasPlus = kind == Kind.YEAR && text.startsWith("+", at);
        boolean hasMinus = (kind == Kind.YEAR || kind == Kind.OPEN) && text.startsWith("-", at);
        int start = hasPlus || hasMinus || kind == Kind.ANY_FRACTION ? at + 1 : at;
        int most = hasFixedWidth() ? width : kind == Kind.ANY_FRACTION ? 9 : MOST_DIGITS;
        int end = start;
        while (end < text.length() && end < start + most && text.charAt(end) >= '0' && text.charAt(end) <= '9')
            end++;
        if (end < start + width)
            return ~start;
        int count = Math.max(width, end - start - digitsBehind);
        long value = count == 0 ? 0 : Long.parseLong(text.substring(start, start + count));
        if (hasMinus ? value == 0 : kind == Kind.YEAR && hasPlus != count > width)
            return ~at;
        if (field == ChronoField.NANO_OF_SECOND)
            value *= (long) Math.pow(10, 9 - count);
        return into.put(field, kind == Kind.SHORT_YEAR ? 2000 + value : hasMinus ? -value : value) ? start + count : ~start;
    }
}
