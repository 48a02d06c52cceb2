import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.Period;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.Arrays;
import java.util.Date;
import java.util.Locale;
import java.util.Random;

/** Most results only go into a checksum. With a number of rounds as its argument, it prints them all. */
public class LocalDateCalls {
    interface Call { Object run() throws Exception; }

    static final Random dice = new Random(11);
    static String given = "";
    static int checksum, count, printsEvery = 1;

    @SafeVarargs
    static <T> T pick(T... choices) { return choices[dice.nextInt(choices.length)]; }

    static void show(String what, Call call) {
        String line = what + " | " + given + " -> ";
        try { line += call.run(); } catch (Exception e) { line += e instanceof NullPointerException ? "null pointer" : e; }
        checksum = 31 * checksum + line.hashCode();
        if (++count % printsEvery == 0)
            System.out.println(line.replaceAll("\\p{Cntrl}", "~") + (printsEvery > 1 ? " #" + checksum : ""));
    }

    public static void main(String[] args) {
        edges();
        printsEvery = args.length > 0 ? 1 : 13;
        for (int left = args.length > 0 ? Integer.parseInt(args[0]) : 50; left > 0; left--)
            round();
        System.out.println(checksum);
    }

    static LocalDateTime moment() {
        return LocalDateTime.ofEpochSecond(1456700000 + (dice.nextInt() >> dice.nextInt(14)), pick(0, 0, 120000000, 5000, 7), ZoneOffset.UTC);
    }

    static void round() {
        LocalDateTime a = moment(), b = moment();
        LocalDate date = a.toLocalDate();
        LocalTime time = a.toLocalTime();
        ChronoUnit unit = pick(ChronoUnit.NANOS, ChronoUnit.MILLIS, ChronoUnit.SECONDS, ChronoUnit.MINUTES, ChronoUnit.HOURS, ChronoUnit.DAYS, ChronoUnit.WEEKS, ChronoUnit.MONTHS, ChronoUnit.YEARS);
        ChronoField field = pick(ChronoField.MILLI_OF_SECOND, ChronoField.MINUTE_OF_DAY, ChronoField.CLOCK_HOUR_OF_AMPM, ChronoField.HOUR_OF_DAY, ChronoField.AMPM_OF_DAY, ChronoField.DAY_OF_WEEK, ChronoField.DAY_OF_MONTH, ChronoField.DAY_OF_YEAR, ChronoField.ALIGNED_WEEK_OF_YEAR, ChronoField.MONTH_OF_YEAR, ChronoField.YEAR);
        int n = dice.nextInt(45) - 8;
        ZoneId zone = ZoneId.of(pick("UTC", "Z", "+08:00", "GMT-3", "Etc/UTC"));
        given = a + " " + b + " " + unit + " " + field + " " + n + " " + zone;
        show("date", () -> Arrays.asList(date.getDayOfWeek(), date.getDayOfYear(), date.toEpochDay(), date.lengthOfMonth(), a.hashCode(), a.compareTo(b), YearMonth.from(a).plusMonths(n)));
        show("plus", () -> a.plus(n, unit) + " " + date.minus(n, unit));
        show("time plus", () -> time.plus(n, unit) + " " + a.truncatedTo(unit));
        show("between", () -> unit.between(a, b) + " " + unit.between(date, b));
        show("field", () -> a.get(field) + " " + a.with(field, n) + " " + date.get(field));
        show("of", () -> LocalDate.of(date.getYear(), n % 14, 28 + n % 4) + " " + LocalTime.of(n, 0));
        show("period", () -> Period.between(date, b.toLocalDate()) + " " + date.plus(Period.of(1, n, n)));
        Duration span = Duration.between(a, b);
        show("duration", () -> Arrays.asList(span, span.toMillis(), span.toHours(), span.toMinutesPart(), span.multipliedBy(n), span.abs().hashCode(), a.minus(span), span.dividedBy(n)));
        Instant instant = a.toInstant(ZoneOffset.ofHours(8));
        show("instant", () -> Arrays.asList(instant, instant.toEpochMilli(), instant.hashCode(), instant.atZone(zone), instant.atZone(zone).hashCode(), Instant.parse(instant.toString()), Date.from(instant), instant.plus(n, unit)));
        show("adjust", () -> Arrays.asList(date.with(TemporalAdjusters.lastDayOfMonth()), date.with(TemporalAdjusters.previous(DayOfWeek.MONDAY)), a.with(TemporalAdjusters.nextOrSame(DayOfWeek.FRIDAY)), date.with(DayOfWeek.SUNDAY)));
    }

    static void edges() {
        show("seconds between dates", () -> Duration.between(LocalDate.of(2017, 1, 1), LocalDate.of(2017, 1, 2)));
        show("far", () -> LocalDate.MAX + " " + LocalDate.MIN + " " + LocalDate.ofEpochDay(LocalDate.MIN.toEpochDay()) + " " + LocalDate.of(-5, 1, 1));
        show("names", () -> Month.MAY.plus(9).getDisplayName(TextStyle.FULL, Locale.US) + DayOfWeek.SUNDAY.getDisplayName(TextStyle.SHORT, Locale.CHINA));
    }
}
