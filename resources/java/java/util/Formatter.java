package java.util;

import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;

public final class Formatter implements Closeable, Flushable {
    /** A job uses the same few formats for each record. */
    private static final Map<String, Object[]> RECENT = new HashMap<>();
    private static final int MOST_RECENT = 200;

    private final Locale locale;
    private Appendable out;
    private IOException failure;

    public Formatter() { this(Locale.getDefault()); }
    public Formatter(Locale locale) { this(null, locale); }
    public Formatter(Appendable out) { this(out, Locale.getDefault()); }

    public Formatter(Appendable out, Locale locale) {
        this.out = out == null ? new StringBuilder() : out;
        this.locale = locale;
    }

    public Formatter format(String format, Object... arguments) { return format(locale, format, arguments); }

    public Formatter format(Locale locale, String format, Object... arguments) {
        Appendable to = out();
        int next = 0;
        int index = -1;
        for (Object part : partsOf(format)) {
            if (part instanceof FormatSpecifier) {
                FormatSpecifier specifier = (FormatSpecifier) part;
                Object argument = null;
                if (specifier.takesArgument()) {
                    index = specifier.has('<') ? index : specifier.position > 0 ? specifier.position - 1 : next++;
                    if (index < 0 || arguments != null && index >= arguments.length)
                        throw new MissingFormatArgumentException(specifier.toString());
                    argument = arguments == null ? null : arguments[index];
                }
                part = specifier.format(argument, locale);
            }
            try {
                to.append((String) part);
            } catch (IOException exception) {
                failure = exception;
            }
        }
        return this;
    }

    /** Strings and FormatSpecifiers. */
    private static Object[] partsOf(String format) {
        Object[] known = RECENT.get(format);
        if (known != null)
            return known;
        List<Object> parts = new ArrayList<>();
        for (int at = 0; at < format.length();) {
            int percent = format.indexOf('%', at);
            if (percent == at) {
                FormatSpecifier specifier = new FormatSpecifier(format, at + 1);
                parts.add(specifier);
                at = specifier.end();
            } else {
                parts.add(format.substring(at, at = percent < 0 ? format.length() : percent));
            }
        }
        if (RECENT.size() == MOST_RECENT)
            RECENT.clear();
        RECENT.put(format, known = parts.toArray());
        return known;
    }

    public Appendable out() {
        if (out == null)
            throw new FormatterClosedException();
        return out;
    }

    public Locale locale() { return locale; }
    public IOException ioException() { return failure; }
    @Override public String toString() { return out().toString(); }

    @Override public void flush() {
        try {
            if (out() instanceof Flushable)
                ((Flushable) out).flush();
        } catch (IOException exception) {
            failure = exception;
        }
    }

    @Override public void close() {
        try {
            if (out instanceof Closeable)
                ((Closeable) out).close();
        } catch (IOException exception) {
            failure = exception;
        }
        out = null;
    }
}
