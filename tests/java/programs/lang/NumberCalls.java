import java.util.Arrays;
import java.util.Random;

/** Most results only go into a checksum. With a number of rounds as its argument, it prints them all. */
public class NumberCalls {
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
        for (int left = args.length > 0 ? Integer.parseInt(args[0]) : 60; left > 0; left--)
            round();
        System.out.println(checksum);
    }

    static long whole() { return dice.nextInt(8) == 0 ? pick(Long.MIN_VALUE, Long.MAX_VALUE, -1L, 0L, -2147483648L) : dice.nextLong() >> dice.nextInt(64); }

    static double fraction() {
        return dice.nextInt(6) == 0 ? pick(0.0, -0.0, Double.NaN, 1 / 0.0, -1 / 0.0, Double.MIN_VALUE, Double.MAX_VALUE, 0.49999999999999994, -2.5, 0.5, 1e7, 0.001) : (dice.nextInt() >> dice.nextInt(32)) / pick(1.0, 2.0, 100.0, 7.0, 1e9);
    }

    static void round() {
        long a = whole(), b = whole();
        int m = (int) a, n = (int) b, radix = pick(2, 8, 10, 16, 36, 1, 37);
        double x = fraction(), y = fraction();
        String text = dice.nextBoolean() ? mix(4, "1", "25", "0", "-", "+", ".", "e", "E3", "f", "d", " ", "0x", "p2", "NaN", "Infinity", "４", "2147483648", "999") : String.valueOf(a);
        given = text + "/" + a + "/" + b + "/" + x + "/" + y + "/" + radix;
        show("parseInt", () -> Integer.parseInt(text));
        show("parseLong", () -> Long.parseLong(text) + " " + Long.parseLong(text, radix));
        show("parseShort", () -> Short.parseShort(text) + " " + Byte.valueOf(text));
        show("decode", () -> Long.decode(text));
        show("parseDouble", () -> Double.doubleToLongBits(Double.parseDouble(text)) + " " + Float.floatToIntBits(Float.parseFloat(text)));
        show("print", () -> Arrays.asList(Long.toString(a, radix), Integer.toString(m, radix), Integer.toHexString(m), Long.toOctalString(a), Integer.toBinaryString(n), Long.toUnsignedString(b)));
        show("bits", () -> Arrays.asList(Long.bitCount(a), Integer.bitCount(m), Long.reverse(a), Integer.reverseBytes(m), Long.highestOneBit(a), Integer.highestOneBit(m), Integer.numberOfLeadingZeros(m), Long.numberOfTrailingZeros(a), Integer.rotateRight(m, n)));
        show("boxes", () -> Arrays.asList(Long.hashCode(a), Double.hashCode(x), Float.hashCode((float) x), Double.compare(x, y), Short.compare((short) m, (short) n), Integer.compareUnsigned(m, n), Double.valueOf(x).equals(y), Integer.valueOf(m) == Integer.valueOf(m), Double.valueOf(x).shortValue()));
        show("round", () -> Arrays.asList(Math.round(x), Math.round((float) x), Math.rint(x), Math.floor(x), Math.ceil(x), Math.abs(x), Math.signum(x), Math.max(x, y), Math.min(x, y), Math.sqrt(x)));
        show("neighbours", () -> Arrays.asList(Double.hashCode(Math.ulp(x)), Double.hashCode(Math.nextUp(x)), Float.hashCode(Math.nextDown((float) x)), Double.hashCode(Math.toRadians(x)), Double.hashCode(Math.toDegrees(x))));
        // A float hides the last bits, in which JVMs may differ.
        show("curves", () -> Arrays.hashCode(new float[] {(float) Math.pow(x, y), (float) Math.log(x), (float) Math.exp(x), (float) Math.sin(x), (float) Math.atan2(x, y), (float) Math.cbrt(x), (float) Math.hypot(x, y)}));
        show("floor", () -> Math.floorDiv(a, b) + " " + Math.floorMod(a, b) + " " + Math.floorDiv(m, n) + " " + Math.floorMod(m, n));
        show("exact sum", () -> Math.addExact(a, b) + " " + Math.subtractExact(a, b) + " " + Math.addExact(m, n));
        show("exact product", () -> Math.multiplyExact(a, b) + " " + Math.toIntExact(a));
    }

    static void edges() {
        for (String text : new String[] {null, "", "1e400", "-1e-400", "0x1.8p1", "1.2.3", "1,5", "\uFEFF1", " 1.5f\n", "1e", ".", "4.9e-324"}) {
            show("int " + text, () -> Integer.parseInt(text));
            show("double " + text, () -> Double.parseDouble(text));
        }
        show("floats", () -> Arrays.asList(0.1f, 1e7f, 9999999f, 1e-3f, 9.9e-4f, Float.MAX_VALUE, Float.MIN_VALUE, 100f / 3));
        show("whole roots", () -> Arrays.asList(Math.cbrt(27), Math.cbrt(-1000), Math.log10(1000), Math.pow(10, 15), Math.pow(1, Double.NaN)));
    }
}
