import java.text.DateFormat;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Locale;
import java.util.Random;
import java.util.TimeZone;

/** Most results only go into a checksum. With a number of rounds as its argument, it prints them all. */
public class DateFormatCalls {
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
        String pattern = pick("yyyy-MM-dd", "yyyy-MM-dd HH:mm:ss", "yyyyMMddHHmmss", "yyyyMMdd", "yyyy/M/d H:m", "MM/dd/yy", "dd/MMM/yyyy:HH:mm:ss Z", "EEE MMM dd HH:mm:ss yyyy", "yyyy-mm-dd hh:MM", "YYYY-MM-dd",
                "yyyy-MM-DD", "yyyy-MM-dd'T'HH:mm:ss.SSSXXX", "EEEE, MMMM d, y G h:mm a", "yyyy年MM月dd日", "HH:mm", "YYYY-ww-u", "yyyy-MM W F E k K");
        SimpleDateFormat format = new SimpleDateFormat(pattern, pick(Locale.US, Locale.ENGLISH, Locale.CHINA));
        String zone = pick("UTC", "UTC", "GMT+8", "GMT-03:30");
        format.setTimeZone(TimeZone.getTimeZone(zone));
        format.setLenient(dice.nextInt(4) > 0);
        // The century of a short year would otherwise depend on today.
        format.set2DigitYearStart(new Date(-600000000000L));
        Date date = new Date(dice.nextLong() % pick(2000000000000L, 2000000000000L, 70000000000000L));
        String text = format.format(date);
        given = pattern + " " + zone + " " + format.isLenient() + " " + date.getTime();
        show("format", () -> text + " " + date + " " + date.hashCode());
        show("parse", () -> format.parse(text).getTime());
        for (int i = 0; i < 3; i++) {
            int at = dice.nextInt(text.length());
            String damaged = text.substring(0, at) + pick("", "9", "3", " ", "-", "x") + text.substring(at + dice.nextInt(2));
            show("parse " + damaged, () -> format.parse(damaged).getTime());
        }
    }

    static void edges() {
        for (String pattern : new String[] {"yyyy-MM-ddTHH", "'open", "''h 'o''clock'", "z zzzz X"})
            show(pattern, () -> new SimpleDateFormat(pattern).format(0L));
        for (int style = DateFormat.FULL; style <= DateFormat.SHORT; style++) {
            int chosen = style;
            show("style", () -> DateFormat.getDateTimeInstance(chosen, chosen).format(new Date(1489071845006L)));
        }
        show("own text", () -> new SimpleDateFormat("EEE MMM dd HH:mm:ss z yyyy").parse(new Date(86400000).toString()));
        show("Shanghai", () -> { DateFormat format = new SimpleDateFormat("yyyy-MM-dd HH z"); format.setTimeZone(TimeZone.getTimeZone("Asia/Shanghai")); return format.format(1489071845006L) + format.parse("2017-01-01 08 CST"); });
        show("not a date", () -> new SimpleDateFormat("yyyy").format("2017"));
        show("old methods", () -> { Date date = new Date(117, 0, 31, 5, 6); date.setMonth(1); date.setDate(3); return date + " " + date.getYear() + date.getDay() + date.toLocaleString(); });
        for (String text : new String[] {"2017-3-09", "2017-02-31 1:2:3", "2017-03-09 10:20:30.0450", "1969-12-31 23:59:59.5", "2017/03/09", "2017-13-01 00:00:00"}) {
            show(text, () -> java.sql.Date.valueOf(text) + " " + java.sql.Date.valueOf(text).getTime());
            show(text, () -> java.sql.Timestamp.valueOf(text) + " " + java.sql.Timestamp.valueOf(text).getTime() + " " + java.sql.Timestamp.valueOf(text).hashCode());
        }
    }
}
