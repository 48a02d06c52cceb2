package java.time.format;

import java.time.format.NumberPiece.Kind;
import java.time.temporal.ChronoField;
import shufflescope.runtime.Host;

/** Turns a pattern into pieces. */
final class PatternLetters {
    /** Only the ready formatters may use these three signs, which Java keeps back from users. */
    static final char ANY_FRACTION = '#', REGION = '{', LENIENT_OFFSET = '}';

    private final String pattern;
    private final boolean isReady;
    private int at;

    PatternLetters(String pattern, boolean isReady) {
        this.pattern = pattern;
        this.isReady = isReady;
    }

    Piece readSequence(boolean isOptional) {
        Piece.Sequence sequence = new Piece.Sequence(isOptional);
        NumberPiece leader = null;
        while (at < pattern.length()) {
            char c = pattern.charAt(at++);
            if (c == ']' && !isOptional)
                throw new IllegalArgumentException("Pattern invalid as it contains ] without previous [");
            if (c == ']')
                break;
            Piece piece = readPiece(c);
            sequence.pieces.add(piece);
            NumberPiece number = piece instanceof NumberPiece ? (NumberPiece) piece : null;
            if (leader != null && number != null && number.hasFixedWidth())
                leader.digitsBehind += number.width;
            else
                leader = number;
        }
        return sequence;
    }

    private Piece readPiece(char c) {
        if (c == '[')
            return readSequence(true);
        if (c == '\'')
            return new Piece.Plain(readQuoted());
        if (isReady && c == LENIENT_OFFSET)
            return new Piece.Offset("", "Z").readingLeniently();
        if (isReady && (c == ANY_FRACTION || c == REGION))
            return c == REGION ? new Piece.Region() : new NumberPiece(ChronoField.NANO_OF_SECOND, Kind.ANY_FRACTION, 0);
        if (c == '#' || c == '{' || c == '}')
            throw new IllegalArgumentException("Pattern includes reserved character: '" + c + "'");
        if (c > 'z' || !Character.isLetter(c))
            return new Piece.Plain(String.valueOf(c));
        int count = 1;
        for (; at < pattern.length() && pattern.charAt(at) == c; at++)
            count++;
        Piece piece = ofLetter(c, count);
        if (piece == null)
            Host.refuse("DateTimeFormatter.ofPattern(\"" + pattern + "\")");
        return piece;
    }

    private String readQuoted() {
        int start = at;
        while (!pattern.startsWith("'", at) || pattern.startsWith("''", at)) {
            if (at >= pattern.length())
                throw new IllegalArgumentException("Pattern ends with an incomplete string literal: " + pattern);
            at += pattern.startsWith("''", at) ? 2 : 1;
        }
        String quoted = pattern.substring(start, at++);
        return quoted.isEmpty() ? "'" : quoted.replace("''", "'");
    }

    /** Null for what Java has and we have not. */
    private Piece ofLetter(char letter, int count) {
        switch (letter) {
            case 'y': case 'u':
                Kind kind = isReady && pattern.startsWith("M", at) ? Kind.FIXED : count == 2 ? Kind.SHORT_YEAR : count < 4 ? Kind.OPEN : Kind.YEAR;
                return new NumberPiece(letter == 'y' ? ChronoField.YEAR_OF_ERA : ChronoField.YEAR, kind, count);
            case 'M':
                return count > 4 ? null : count > 2 ? new Piece.Name(ChronoField.MONTH_OF_YEAR, count == 4) : small(ChronoField.MONTH_OF_YEAR, letter, count);
            case 'E': return count > 4 ? null : new Piece.Name(ChronoField.DAY_OF_WEEK, count == 4);
            case 'a': return count > 1 ? null : new Piece.Name(ChronoField.AMPM_OF_DAY, false);
            case 'D': return count > 3 ? null : new NumberPiece(ChronoField.DAY_OF_YEAR, count == 3 ? Kind.FIXED : Kind.OPEN, count);
            case 'd': return small(ChronoField.DAY_OF_MONTH, letter, count);
            case 'H': return small(ChronoField.HOUR_OF_DAY, letter, count);
            case 'k': return small(ChronoField.CLOCK_HOUR_OF_DAY, letter, count);
            case 'K': return small(ChronoField.HOUR_OF_AMPM, letter, count);
            case 'h': return small(ChronoField.CLOCK_HOUR_OF_AMPM, letter, count);
            case 'm': return small(ChronoField.MINUTE_OF_HOUR, letter, count);
            case 's': return small(ChronoField.SECOND_OF_MINUTE, letter, count);
            case 'S': return count > 9 ? null : new NumberPiece(ChronoField.NANO_OF_SECOND, Kind.FRACTION, count);
            case 'Z': return count > 3 ? null : new Piece.Offset("", "+0000");
            case 'X': return count > 3 ? null : new Piece.Offset(count == 1 ? null : count == 2 ? "" : ":", "Z");
        }
        if ("GYQqLwWecFABnNVvzOxpg".indexOf(letter) < 0)
            throw new IllegalArgumentException("Unknown pattern letter: " + letter);
        return null;
    }

    private static Piece small(ChronoField field, char letter, int count) {
        if (count > 2)
            throw new IllegalArgumentException("Too many pattern letters: " + letter);
        return new NumberPiece(field, count == 1 ? Kind.OPEN : Kind.FIXED, count);
    }
}
