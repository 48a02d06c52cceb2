import java.util.Arrays;
import java.util.Random;

/** Most results only go into a checksum. With a number of rounds as its argument, it prints them all. */
public class StringCalls {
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

    static final String[] PIECES = {"a", "b", "ab", "A", ",", ",", " ", "\t", "|", ".", "\n", "\r\n", "é", "ß", "İ", "中", "\u3000", "😀", "0", ""};

    static String text(int most) { return mix(most, PIECES); }

    static void round() {
        String a = text(8), b = text(2), c = text(2);
        int i = dice.nextInt(9) - 1, j = dice.nextInt(12) - 1;
        given = a + "/" + b + "/" + c + "/" + i + "/" + j;
        String separator = pick(",", "\\t", "\t", " ", "\\|", "|", "\\.", ".", "ab", ", ", "", "\\s+", "[,|]", "中", "(?=,)");
        show("split " + separator, () -> Arrays.toString(a.split(separator)) + a.split(separator).length + Arrays.toString(a.split(separator, i)));
        show("charAt", () -> a.charAt(i));
        show("substring", () -> a.substring(i) + a.substring(i, j));
        show("compare", () -> a.compareTo(b) + " " + b.compareToIgnoreCase(c) + b.equalsIgnoreCase(c) + b.equals(c) + a.hashCode());
        show("find", () -> Arrays.asList(a.indexOf(b), a.indexOf(b, j), a.lastIndexOf(b), a.lastIndexOf(b, i), a.indexOf(',', i), a.lastIndexOf('a', j), a.indexOf(0x1f600), a.contains(b)));
        show("ends", () -> Arrays.asList(a.startsWith(b), a.startsWith(b, i), a.endsWith(b), a.regionMatches(true, i, b, 0, j % 3), b.isBlank()));
        show("change", () -> Arrays.asList(a.trim(), a.strip(), a.toUpperCase(), a.toLowerCase(), a.replace(b, c), a.replace('a', ','), a.concat(b)));
        show("same", () -> Arrays.asList(a.trim() == a, a.toLowerCase() == a, a.substring(0) == a, new String(a) == a, a.substring(0, 0) == "", a.trim() == ""));
        show("repeat", () -> b.repeat(i) + String.join(c, a, b, null) + a.lines().count() + a.chars().sum() + a.codePoints().sum());
        show("points", () -> a.codePointAt(i) + " " + a.codePointBefore(j) + " " + a.codePointCount(i, j));
        show("units", () -> new String(a.toCharArray(), i, j));
        show("getChars", () -> { char[] units = "......".toCharArray(); a.getChars(i, j, units, 1); return new String(units); });
    }

    static void edges() {
        for (String word : new String[] {"ΟΔΟΣ", "ΟΔΟΣ Σ", "ﬁn", "ǆ", "ÿµ"})
            show(word, () -> word.toLowerCase() + word.toUpperCase());
        show("intern", () -> new String("ab").intern() == "ab");
        show("empty fields", () -> Arrays.asList(",,".split(",").length, "".split(",").length, ",a".split(",").length, ",,".split(",", -1).length));
        show("order", () -> { String[] all = {"b", "A", "a", "B"}; Arrays.sort(all, String.CASE_INSENSITIVE_ORDER); return Arrays.toString(all); });
    }
}
