package java.time.format;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import shufflescope.text.Conventions;
import shufflescope.time.FixedZone;

/** A part of a pattern, which can print its share of a date or time and read it back. */
abstract class Piece {
    abstract String print(TemporalAccessor source, Locale locale);
    /** Returns where the piece ends in the text or, if it is not there, ~ of the place of the fault. */
    abstract int read(String text, int at, Parsed into, Locale locale);

    static final class Plain extends Piece {
        private final String plain;

        Plain(String plain) { this.plain = plain; }

        @Override String print(TemporalAccessor source, Locale locale) { return plain; }
        @Override int read(String text, int at, Parsed into, Locale locale) { return text.startsWith(plain, at) ? at + plain.length() : ~at; }
    }

    static final class Sequence extends Piece {
        final List<Piece> pieces = new ArrayList<>();
        private final boolean isOptional;

        Sequence(boolean isOptional) { this.isOptional = isOptional; }

        @Override String print(TemporalAccessor source, Locale locale) {
            StringBuilder text = new StringBuilder();
            try {
                for (Piece piece : pieces)
                    text.append(piece.print(source, locale));
            } catch (UnsupportedTemporalTypeException missingField) {
                if (!isOptional)
                    throw missingField;
                return "";
            }
            return text.toString();
        }

        @Override int read(String text, int start, Parsed into, Locale locale) {
            Map<ChronoField, Long> before = isOptional ? new LinkedHashMap<>(into.fields) : null;
            int at = start;
            for (int i = 0; i < pieces.size() && at >= 0; i++)
                at = pieces.get(i).read(text, at, into, locale);
            if (at >= 0 || !isOptional)
                return at;
            into.fields = before;
            return start;
        }
    }

    static final class Name extends Piece {
        private final ChronoField field;
        private final boolean inFull;

        Name(ChronoField field, boolean inFull) {
            this.field = field;
            this.inFull = inFull;
        }

        private String[] names(Locale locale) {
            return field == ChronoField.AMPM_OF_DAY ? Conventions.halvesOfDay(locale) : field == ChronoField.DAY_OF_WEEK ? Conventions.weekdays(locale, inFull) : Conventions.months(locale, inFull);
        }

        @Override String print(TemporalAccessor source, Locale locale) {
            int value = source.get(field);
            return names(locale)[field == ChronoField.MONTH_OF_YEAR ? value - 1 : value % 7];
        }

        @Override int read(String text, int at, Parsed into, Locale locale) {
            String[] names = names(locale);
            for (int i = 0; i < names.length; i++) {
                int value = field == ChronoField.MONTH_OF_YEAR ? i + 1 : field == ChronoField.DAY_OF_WEEK && i == 0 ? 7 : i;
                if (text.startsWith(names[i], at))
                    return into.put(field, value) ? at + names[i].length() : ~at;
            }
            return ~at;
        }
    }

    static final class Offset extends Piece {
        /** Null if minutes are written only when there are some. */
        private final String separator;
        private final String forZero;
        private boolean needsMinutes;

        Offset(String separator, String forZero) {
            this.separator = separator;
            this.forZero = forZero;
            needsMinutes = separator != null;
        }

        Offset readingLeniently() {
            needsMinutes = false;
            return this;
        }

        @Override String print(TemporalAccessor source, Locale locale) {
            int minutes = source.get(ChronoField.OFFSET_SECONDS) / 60;
            String text = FixedZone.offsetText(minutes, separator == null ? "" : separator);
            return minutes == 0 ? forZero : separator == null && minutes % 60 == 0 ? text.substring(0, 3) : text;
        }

        @Override int read(String text, int at, Parsed into, Locale locale) {
            String form = "[-+][0-5]\\d" + (needsMinutes ? separator + "[0-5]\\d" : "([0-5]\\d)?");
            Matcher offset = Pattern.compile(forZero.equals("Z") ? "Z|" + form : form).matcher(text).region(at, text.length());
            if (!offset.lookingAt())
                return ~at;
            if (!offset.group().equals("Z") && Integer.parseInt(text.substring(at + 1, at + 3)) > 23)
                throw new DateTimeException("Value out of range: Hour[0-23], Minute[0-59], Second[0-59]");
            return into.put(ChronoField.OFFSET_SECONDS, ZoneOffset.of(offset.group()).getTotalSeconds()) ? offset.end() : ~at;
        }
    }

    /** The name of a place in square brackets, where there is one. */
    static final class Region extends Piece {
        @Override String print(TemporalAccessor source, Locale locale) {
            ZoneId zone = source instanceof ZonedDateTime ? ((ZonedDateTime) source).getZone() : ZoneOffset.UTC;
            return zone instanceof ZoneOffset ? "" : "[" + zone + "]";
        }

        @Override int read(String text, int at, Parsed into, Locale locale) {
            int end = text.indexOf(']', at);
            if (end < 0 || text.charAt(at) != '[')
                return at;
            into.zone = ZoneId.of(text.substring(at + 1, end));
            return end + 1;
        }
    }
}
