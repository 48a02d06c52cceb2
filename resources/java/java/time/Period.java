package java.time;

import java.io.Serializable;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;

public final class Period implements TemporalAmount, Serializable {
    public static final Period ZERO = of(0, 0, 0);

    private final int years;
    private final int months;
    private final int days;

    private Period(int years, int months, int days) {
        this.years = years;
        this.months = months;
        this.days = days;
    }

    public static Period of(int years, int months, int days) { return new Period(years, months, days); }
    public static Period ofYears(int years) { return of(years, 0, 0); }
    public static Period ofMonths(int months) { return of(0, months, 0); }
    public static Period ofWeeks(int weeks) { return ofDays(Math.multiplyExact(weeks, 7)); }
    public static Period ofDays(int days) { return of(0, 0, days); }
    public static Period between(LocalDate start, LocalDate end) { return start.until(end); }

    public int getYears() { return years; }
    public int getMonths() { return months; }
    public int getDays() { return days; }
    public long toTotalMonths() { return 12L * years + months; }
    public boolean isZero() { return equals(ZERO); }
    public boolean isNegative() { return (years | months | days) < 0; }
    public Period negated() { return of(Math.negateExact(years), Math.negateExact(months), Math.negateExact(days)); }
    @Override public Temporal subtractFrom(Temporal temporal) { return negated().addTo(temporal); }

    @Override public Temporal addTo(Temporal temporal) {
        if (toTotalMonths() != 0)
            temporal = months == 0 ? temporal.plus(years, ChronoUnit.YEARS) : temporal.plus(toTotalMonths(), ChronoUnit.MONTHS);
        return days == 0 ? temporal : temporal.plus(days, ChronoUnit.DAYS);
    }

    @Override public boolean equals(Object other) { return other instanceof Period && toString().equals(other.toString()); }
    @Override public int hashCode() { return years + Integer.rotateLeft(months, 8) + Integer.rotateLeft(days, 16); }

    @Override public String toString() {
        String text = (years == 0 ? "" : years + "Y") + (months == 0 ? "" : months + "M");
        return "P" + text + (days == 0 && !text.isEmpty() ? "" : days + "D");
    }
}
