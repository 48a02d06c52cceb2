import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;

/** Most results only go into a checksum. With a number of rounds as its argument, it prints them all. */
public class BigIntegerCalls {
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

    static BigInteger number() {
        byte[] bytes = new byte[1 + dice.nextInt(pick(2, 8, 24))];
        for (int i = 0; i < bytes.length; i++)
            bytes[i] = (byte) (int) pick(0, -1, -128, dice.nextInt());
        return new BigInteger(bytes);
    }

    static void round() {
        BigInteger a = number(), b = number();
        int n = dice.nextInt(80) - 10;
        String text = mix(5, "0", "12", "987654321", "-", "+", "f", ".");
        given = a + " " + b + " " + n + " " + text;
        show("sums", () -> Arrays.asList(a.add(b), a.subtract(b), a.multiply(b), a.gcd(b), a.compareTo(b), a.hashCode()));
        show("divide", () -> Arrays.toString(a.divideAndRemainder(b)) + a.mod(b));
        show("powers", () -> a.pow(n % 5) + " " + a.sqrt());
        show("modular", () -> a.modPow(BigInteger.valueOf(n), b) + " " + BigInteger.valueOf(n).isProbablePrime(50));
        show("bits", () -> Arrays.asList(a.and(b), a.or(b), a.xor(b), a.shiftLeft(n), a.shiftRight(n), a.bitLength(), a.bitCount(), a.getLowestSetBit()));
        show("bit", () -> a.testBit(n) + " " + a.flipBit(n));
        show("convert", () -> Arrays.asList(a.intValue(), a.longValue(), Double.hashCode(a.doubleValue()), a.toString(n), Arrays.toString(a.toByteArray())));
        show("exact", () -> a.longValueExact() + " " + a.intValueExact());
        show("parse", () -> new BigInteger(text));
    }

    static void edges() {
        show("primes", () -> BigInteger.ONE.shiftLeft(61).subtract(BigInteger.ONE).isProbablePrime(50) + " " + new BigInteger("3215031751").isProbablePrime(50));
        show("large", () -> BigInteger.valueOf(7).pow(3000).divide(BigInteger.valueOf(Long.MIN_VALUE).pow(50)).toString().hashCode());
    }
}
