import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;

/** Most results only go into a checksum. With a number of rounds as its argument, it prints them all. */
public class DateTimeFormatterCalls {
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
        for (int left = args.length > 0 ? Integer.parseInt(args[0]) : 120; left > 0; left--)
            round();
        System.out.println(checksum);
    }

    static void round() {
        String pattern = pick("yyyy-MM-dd", "yyyy-MM-dd HH:mm:ss", "yyyyMMddHHmmss", "yyyyMMdd", "yyyy/M/d H:m", "MM/dd/yy", "dd/MMM/yyyy:HH:mm:ss Z", "EEE MMM d HH:mm:ss uuuu", "yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
                "EEEE, MMMM d, y h:mm a", "yyyy-DDD", "HH:mm", "yyyy-MM-dd[ HH:mm]", "date", "time", "both", "zoned", "basic");
        int ready = Arrays.asList("date", "time", "both", "zoned", "basic").indexOf(pattern);
        DateTimeFormatter formatter = ready < 0 ? DateTimeFormatter.ofPattern(pattern, pick(Locale.US, Locale.CHINA))
                : new DateTimeFormatter[] {DateTimeFormatter.ISO_LOCAL_DATE, DateTimeFormatter.ISO_LOCAL_TIME, DateTimeFormatter.ISO_LOCAL_DATE_TIME, DateTimeFormatter.ISO_DATE_TIME, DateTimeFormatter.BASIC_ISO_DATE}[ready];
        ZonedDateTime moment = Instant.ofEpochSecond(dice.nextInt(), pick(0, 120000000)).atZone(ZoneOffset.ofHours(pick(0, 8, -5)));
        String text = formatter.format(moment);
        given = pattern + " " + moment;
        show("format", () -> text);
        show("format a date", () -> moment.toLocalDate().format(formatter));
        show("read both", () -> LocalDateTime.parse(text, formatter));
        for (int i = 0; i < 3; i++) {
            int at = dice.nextInt(text.length());
            String damaged = text.substring(0, at) + pick("", "9", "3", "1", " ", "-", "x") + text.substring(at + dice.nextInt(2));
            show("read " + damaged, () -> pattern.equals("time") || pattern.equals("HH:mm") ? LocalTime.parse(damaged, formatter) : LocalDate.parse(damaged, formatter));
        }
    }

    static void edges() {
        for (String pattern : new String[] {"yyyy-MM-ddTHH", "'open", "ddd", "#", "]", "''h 'o''clock'"})
            show(pattern, () -> DateTimeFormatter.ofPattern(pattern).format(LocalTime.NOON));
        DateTimeFormatter plain = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm");
        for (String text : new String[] {"2017-04-31 24:00", "2017-02-29 10:00", "2017-4-3 10:00", "2017-04-03 10:00:00", ""})
            show(text, () -> LocalDateTime.parse(text, plain));
        show("no zone", () -> plain.format(Instant.EPOCH));
        show("zone", () -> plain.withZone(ZoneId.of("Asia/Shanghai")).format(Instant.ofEpochSecond(1489071845)) + ZonedDateTime.parse("2017-03-09T10:00+08:00[Asia/Shanghai]").toInstant());
        show("month", () -> YearMonth.parse("201702", DateTimeFormatter.ofPattern("yyyyMM")).atEndOfMonth());
    }
}
