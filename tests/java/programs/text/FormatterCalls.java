import java.math.BigDecimal;
import java.math.BigInteger;
import java.text.MessageFormat;
import java.util.Arrays;
import java.util.Date;
import java.util.Locale;
import java.util.Random;

/** Most results only go into a checksum. With a number of rounds as its argument, it prints them all. */
public class FormatterCalls {
    interface Call { Object run() throws Exception; }

    static final Random dice = new Random(11);
    static String given = "";
    static int checksum, count, printsEvery = 1;

    @SafeVarargs
    static <T> T pick(T... choices) { return choices[dice.nextInt(choices.length)]; }

    static String mix(int most, String... pieces) {
        StringBuilder text = new StringBuilder();
        for (int left = dice.nextInt(most + 1); left > 0; left--)
            text.append(pick(pieces));
        return text.toString();
    }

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
        for (int left = args.length > 0 ? Integer.parseInt(args[0]) : 500; left > 0; left--)
            round();
        System.out.println(checksum);
    }

    static Object argumentFor(String conversion) {
        switch (dice.nextInt(10) == 0 ? pick("d", "f", "s") : conversion.toLowerCase()) {
            case "d": case "x": case "o":
                return pick(dice.nextInt() >> dice.nextInt(32), dice.nextLong() >> dice.nextInt(64), (byte) -5, BigInteger.valueOf(dice.nextInt()).pow(3));
            case "f": case "e": case "g":
                return pick(dice.nextInt(2000) / 1000.0, dice.nextInt() / 7.0, dice.nextInt(99) / 1e6, dice.nextInt(999) / 10f, pick(0.0, -0.0, Double.NaN, -1 / 0.0, 999.9996, 1e20, -1e-9));
            case "c":
                return pick('a', 0x4e2d, -1);
            default:
                return pick("text", "中文", true, null);
        }
    }

    static void round() {
        String conversion = pick("d", "d", "d", "f", "f", "f", "f", "s", "s", "S", "x", "X", "o", "e", "E", "g", "c", "b", "h", "%", "n", "i");
        String format = "%" + pick("", "", "", "", "1$", "2$") + mix(dice.nextInt(3), "-", "0", ",", ",", "+", " ", "(", "#", "<") + pick("", "5", "12") + pick("", "", "", ".0", ".2", ".3") + conversion;
        Object argument = argumentFor(conversion);
        Locale locale = pick(Locale.US, Locale.US, Locale.CHINA, Locale.GERMANY);
        given = format + " " + argument + " " + locale;
        show("format", () -> String.format(locale, "[" + format + "]", argument));
    }

    static void edges() {
        for (String format : new String[] {"%", "100% sure", "%.f", "%0$s", "%s %s", "%s %<s %1$s", "%.2f%", "%,d", "%,.1f"})
            show(format, () -> String.format(format, new BigDecimal("12345.65")));
        for (char letter : "HIklMSLNpzZBbhAaYyjmdeRTrDFcsQCq".toCharArray())
            show("%t" + letter, () -> String.format("%t" + letter, new Date(1489071845006L)));
        show("local date", () -> String.format("%tF %<ta %<tT", java.time.LocalDateTime.of(2017, 3, 9, 1, 2)));
        show("locales", () -> Arrays.asList(Locale.CHINA, Locale.ENGLISH, Locale.US.hashCode(), new Locale("EN", "us").equals(Locale.US), String.format(Locale.FRANCE, "%,.1f", 1234.5)));
        for (String pattern : new String[] {"{0} and {1}", "it''s '{0}' {2} {5}", "{1,number,#.0} {1,number,percent}", "{3} {3,date} {3,time,short} {3,date,yyyy}", "{x}", "{0", "{0,nope}", "don't {0}"})
            show(pattern, () -> MessageFormat.format(pattern, "a", 12345.678, null, new Date(0)));
    }
}
