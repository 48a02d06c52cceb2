import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Random;

/** Most results only go into a checksum. With a number of rounds as its argument, it prints them all. */
public class BigDecimalCalls {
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
        for (int left = args.length > 0 ? Integer.parseInt(args[0]) : 70; left > 0; left--)
            round();
        System.out.println(checksum);
    }

    static BigDecimal number() {
        return BigDecimal.valueOf(pick(0L, 25L, 1000L, -995L, (long) dice.nextInt(2000), (long) dice.nextInt(), dice.nextLong()), dice.nextInt(pick(4, 14)) - pick(0, 0, 3));
    }

    static void round() {
        BigDecimal a = number(), b = number();
        int n = dice.nextInt(9) - 2;
        RoundingMode mode = pick(RoundingMode.values());
        MathContext context = new MathContext(pick(0, 1, 3, 16), mode);
        String text = mix(4, "0", "12", "50", ".", ".", "-", "+", "E", "e-3", " ", ",");
        given = a + " " + b + " " + n + " " + context + " " + text;
        show("sums", () -> Arrays.asList(a.add(b), a.subtract(b), a.multiply(b), a.compareTo(b), a.equals(b), a.hashCode(), a.precision()));
        show("exact quotient", () -> a.divide(b));
        show("quotient", () -> a.divide(b, n, mode));
        show("quotient in context", () -> a.divide(b, context));
        show("remainder", () -> Arrays.toString(a.divideAndRemainder(b)));
        show("in context", () -> a.round(context) + " " + a.multiply(b, context) + " " + a.add(b, context));
        show("setScale", () -> a.setScale(n, mode) + " " + a.setScale(n, BigDecimal.ROUND_HALF_UP));
        show("move", () -> Arrays.asList(a.stripTrailingZeros(), a.movePointLeft(n), a.movePointRight(n), a.toPlainString(), a.pow(Math.abs(n) % 4)));
        show("convert", () -> Arrays.asList(a.intValue(), a.longValue(), Double.hashCode(a.doubleValue()), new BigDecimal(a.doubleValue())));
        show("exact", () -> a.intValueExact());
        show("parse", () -> new BigDecimal(text));
    }

    static void edges() {
        show("doubles", () -> Arrays.asList(new BigDecimal(0.1), BigDecimal.valueOf(0.1), BigDecimal.valueOf(1e10), BigDecimal.valueOf(100.0), new BigDecimal(Double.MIN_VALUE).scale()));
        show("NaN", () -> new BigDecimal(0.0 / 0));
        show("NaN", () -> BigDecimal.valueOf(0.0 / 0));
        show("long text", () -> new BigDecimal("12345678901234567890 "));
    }
}
