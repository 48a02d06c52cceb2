import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.Locale;
import java.util.Random;

/** Most results only go into a checksum. With a number of rounds as its argument, it prints them all. */
public class DecimalFormatCalls {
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
        for (int left = args.length > 0 ? Integer.parseInt(args[0]) : 150; left > 0; left--)
            round();
        System.out.println(checksum);
    }

    static void round() {
        String pattern = dice.nextInt(3) == 0 ? mix(6, "#", "#", "0", "0", ".", ",", "%", "'", ";", "-", "x")
                : pick("0.00", "#.00", "#.##", "0.0", "#", "0", "000", ".##", "#,###", "#,##0.00", "0.00%", "#.#%", "$#,##0.00;($#)", "######0.00", "0.###E0", "00.0E00", "##0.#E0", "#.0元", "0.");
        RoundingMode mode = dice.nextBoolean() ? RoundingMode.HALF_EVEN : pick(RoundingMode.values());
        int setting = dice.nextInt(16), count = dice.nextInt(4);
        given = pattern + " " + mode + " " + setting + " " + count;
        DecimalFormat[] made = {new DecimalFormat()};
        show("pattern", () -> (made[0] = new DecimalFormat(pattern)).getMaximumFractionDigits());
        DecimalFormat format = made[0];
        format.setRoundingMode(mode);
        if (setting == 0)
            format.setMaximumFractionDigits(count);
        else if (setting == 1)
            format.setMinimumFractionDigits(count);
        else if (setting == 2)
            format.setMaximumIntegerDigits(count + 1);
        else if (setting == 3)
            format.setGroupingUsed(count > 1);
        for (int i = 0; i < 4; i++) {
            Object number = pick(dice.nextInt(4000) / 1000.0 - 2, dice.nextInt(999) * 5 / 1e4, dice.nextInt() / 7.0, dice.nextInt(999) / 10f, dice.nextInt() >> dice.nextInt(32), BigDecimal.valueOf(dice.nextInt(), dice.nextInt(8)), pick(0.0, -0.0, Double.NaN, 1 / 0.0, 999.9996, 1e20, -1e-9));
            show("format " + number, () -> format.format(number));
        }
        String text = mix(4, "1", "23", "0", "456", ",", ".", "-", "%", "E2", "x", "$");
        show("parse " + text, () -> { ParsePosition at = new ParsePosition(0); return format.parse(text, at) + " " + at.getIndex(); });
    }

    static void edges() {
        for (NumberFormat format : new NumberFormat[] {NumberFormat.getInstance(), NumberFormat.getIntegerInstance(), NumberFormat.getPercentInstance(), NumberFormat.getCurrencyInstance(), NumberFormat.getCurrencyInstance(Locale.CHINA), NumberFormat.getInstance(Locale.GERMANY)}) {
            show("ready", () -> format.format(-1234.5675) + " " + format.format(0.125) + " " + format.format(Long.MAX_VALUE));
            show("read", () -> format.parse("1,234.50"));
        }
        show("not a number", () -> new DecimalFormat("0.0").format("1"));
    }
}
