package java.time.temporal;

public interface TemporalAccessor {
    boolean isSupported(TemporalField field);
    long getLong(TemporalField field);

    default int get(TemporalField field) {
        long value = getLong(field);
        if (!((ChronoField) field).fitsInt())
            throw new UnsupportedTemporalTypeException("Invalid field '" + field + "' for get() method, use getLong() instead");
        return (int) value;
    }
}
