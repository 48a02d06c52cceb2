package java.time.temporal;

public interface Temporal extends TemporalAccessor {
    Temporal with(TemporalField field, long value);
    Temporal with(TemporalAdjuster adjuster);
    Temporal plus(long count, TemporalUnit unit);
    Temporal plus(TemporalAmount amount);
    Temporal minus(long count, TemporalUnit unit);
    Temporal minus(TemporalAmount amount);
    /** How many whole units fit between this and `end`. */
    long until(Temporal end, TemporalUnit unit);
}
