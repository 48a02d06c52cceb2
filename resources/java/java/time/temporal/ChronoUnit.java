package java.time.temporal;

import java.time.Duration;

public enum ChronoUnit implements TemporalUnit {
    NANOS("Nanos", 0, 1), MICROS("Micros", 0, 1000), MILLIS("Millis", 0, 1000000), SECONDS("Seconds", 1, 0),
    MINUTES("Minutes", 60, 0), HOURS("Hours", 3600, 0), HALF_DAYS("HalfDays", 43200, 0), DAYS("Days", 86400, 0),
    WEEKS("Weeks", 604800, 0),
    // These are averages over the 400 years after which the calendar repeats.
    MONTHS("Months", 2629746, 0), YEARS("Years", 31556952, 0), DECADES("Decades", 315569520, 0),
    CENTURIES("Centuries", 3155695200L, 0), MILLENNIA("Millennia", 31556952000L, 0);

    private final String title;
    private final Duration duration;

    ChronoUnit(String title, long seconds, int nanos) {
        this.title = title;
        duration = Duration.ofSeconds(seconds, nanos);
    }

    @Override public Duration getDuration() { return duration; }
    @Override public boolean isDateBased() { return compareTo(DAYS) >= 0; }
    @Override public boolean isTimeBased() { return !isDateBased(); }
    @Override public long between(Temporal start, Temporal end) { return start.until(end, this); }
    @Override public String toString() { return title; }
}
