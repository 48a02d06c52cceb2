package java.time.format;

import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.Locale;
import java.util.Objects;
import shufflescope.runtime.Host;

public final class DateTimeFormatter {
    private static final String DATE = "uuuu-MM-dd", TIME = "HH:mm[:ss#]", BOTH = DATE + "'T'" + TIME;

    public static final DateTimeFormatter ISO_LOCAL_DATE = ready(DATE), ISO_DATE = ready(DATE + "[XXX]"),
            BASIC_ISO_DATE = ready("uuuuMMdd[}]"), ISO_LOCAL_TIME = ready(TIME), ISO_TIME = ready(TIME + "[XXX]"),
            ISO_LOCAL_DATE_TIME = ready(BOTH), ISO_DATE_TIME = ready(BOTH + "[XXX{]"),
            ISO_OFFSET_DATE_TIME = ready(BOTH + "XXX"), ISO_ZONED_DATE_TIME = ready(BOTH + "XXX{"),
            ISO_INSTANT = ready(DATE + "'T'HH:mm:ss#XXX");

    private final String pattern;
    /** One of the ISO formatters. These are strict about dates, and take a small t or z. */
    private final boolean isReady;
    private final Locale locale;
    private final ZoneId zone;
    private Piece pieces;

    private DateTimeFormatter(String pattern, boolean isReady, Locale locale, ZoneId zone) {
        this.pattern = pattern;
        this.isReady = isReady;
        this.locale = Objects.requireNonNull(locale, "locale");
        this.zone = zone;
    }

    private static DateTimeFormatter ready(String pattern) { return new DateTimeFormatter(pattern, true, Locale.getDefault(), null); }
    public static DateTimeFormatter ofPattern(String pattern) { return ofPattern(pattern, Locale.getDefault()); }

    public static DateTimeFormatter ofPattern(String pattern, Locale locale) {
        DateTimeFormatter formatter = new DateTimeFormatter(Objects.requireNonNull(pattern, "pattern"), false, locale, null);
        formatter.pieces();
        return formatter;
    }

    private Piece pieces() { return pieces != null ? pieces : (pieces = new PatternLetters(pattern, isReady).readSequence(false)); }
    public DateTimeFormatter withLocale(Locale locale) { return new DateTimeFormatter(pattern, isReady, locale, zone); }
    public DateTimeFormatter withZone(ZoneId zone) { return new DateTimeFormatter(pattern, isReady, locale, zone); }
    public Locale getLocale() { return locale; }
    public ZoneId getZone() { return zone; }

    public String format(TemporalAccessor source) {
        Objects.requireNonNull(source, "temporal");
        if (pattern == ISO_INSTANT.pattern)
            return Instant.ofEpochSecond(source.getLong(ChronoField.INSTANT_SECONDS), source.get(ChronoField.NANO_OF_SECOND)).toString();
        if (zone != null && source.isSupported(ChronoField.INSTANT_SECONDS))
            source = Instant.from(source).atZone(zone);
        return pieces().print(source, locale);
    }

    public TemporalAccessor parse(CharSequence text) { return parse(text, parsed -> parsed); }

    public <T> T parse(CharSequence input, TemporalQuery<T> query) {
        String text = Objects.requireNonNull(input, "text").toString();
        Parsed parsed = new Parsed();
        parsed.zone = zone;
        int end;
        try {
            end = pieces().read(isReady && text.indexOf('[') < 0 ? text.replace('t', 'T').replace('z', 'Z') : text, 0, parsed, locale);
            if (end == text.length()) {
                parsed.resolve(isReady);
                return query.queryFrom(parsed);
            }
        } catch (RuntimeException cause) {
            throw fault(text, ": " + cause.getMessage(), 0, cause);
        }
        throw end < 0 ? fault(text, " at index " + ~end, ~end, null) : fault(text, ", unparsed text found at index " + end, end, null);
    }

    private static DateTimeParseException fault(String text, String detail, int index, Throwable cause) {
        String shown = text.length() > 64 ? text.substring(0, 64) + "..." : text;
        return new DateTimeParseException("Text '" + shown + "' could not be parsed" + detail, text, index, cause);
    }

    /** Java describes its own inner parts here. */
    @Override public String toString() {
        Host.refuse("DateTimeFormatter.toString");
        return null;
    }
}
