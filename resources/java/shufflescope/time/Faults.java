package shufflescope.time;

import java.time.DateTimeException;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;

/** The exceptions that all classes of java.time word alike. */
public final class Faults {
    private Faults() {}

    public static DateTimeException unsupported(TemporalField field) { return new UnsupportedTemporalTypeException("Unsupported field: " + field); }
    public static DateTimeException unsupported(TemporalUnit unit) { return new UnsupportedTemporalTypeException("Unsupported unit: " + unit); }

    /** The value of the field that a `type` is made from. */
    public static long obtain(String type, TemporalAccessor source, ChronoField field) {
        if (!source.isSupported(field))
            throw new DateTimeException("Unable to obtain " + type + " from TemporalAccessor: " + source + " of type " + source.getClass().getName());
        return source.getLong(field);
    }
}
