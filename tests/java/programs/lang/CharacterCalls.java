import java.util.Arrays;
import java.util.Random;

/** Most results only go into a checksum. With a number of rounds as its argument, it prints them all. */
public class CharacterCalls {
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
        for (int left = args.length > 0 ? Integer.parseInt(args[0]) : 300; left > 0; left--)
            round();
        System.out.println(checksum);
    }

    static void round() {
        // Blocks that have not changed for many versions of Unicode.
        int c = pick(0, 0, 0, 0x80, 0x100, 0x180, 0x380, 0x400, 0x1f80, 0x2000, 0x2100, 0x2480, 0x3000, 0x4e00, 0xd800, 0xff00, 0x10400) + dice.nextInt(128);
        given = Integer.toHexString(c);
        show("kinds", () -> Arrays.asList(Character.getType(c), Character.isLetter(c), Character.isDigit(c), Character.isWhitespace(c), Character.isSpaceChar(c), Character.isUpperCase(c), Character.isLowerCase(c), Character.isJavaIdentifierPart(c)));
        show("values", () -> Arrays.asList(Character.toUpperCase(c), Character.toLowerCase(c), Character.digit(c, 16), Character.forDigit(c, 36) + 0, Character.toChars(c).length));
    }

    static void edges() {
        show("no code point", () -> Character.isLetter(-1) + " " + Character.toUpperCase(0x7fffffff) + " " + Character.digit(-5, 10));
        show("too large", () -> Character.toChars(0x110000));
        show("numeric", () -> Arrays.asList(Character.getNumericValue('7'), Character.getNumericValue('z'), Character.getNumericValue('-'), Character.getNumericValue('五')));
    }
}
