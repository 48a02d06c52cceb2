import java.util.Random;

/** Most results only go into a checksum. With a number of rounds as its argument, it prints them all. */
public class BuilderCalls {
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
        for (int left = args.length > 0 ? Integer.parseInt(args[0]) : 80; left > 0; left--)
            round();
        System.out.println(checksum);
    }

    static void round() {
        StringBuilder text = dice.nextBoolean() ? new StringBuilder() : new StringBuilder("start");
        for (int step = 0; step < 10; step++) {
            String s = mix(4, "a", "bc", "😀", "long piece");
            int i = dice.nextInt(10) - 1, j = dice.nextInt(14) - 1;
            Call[] calls = {() -> text.append(s), () -> text.append(i).append(j / 4.0).append('x').append(i > j).append(1.5f), () -> text.append(s, i, j), () -> text.append(s.toCharArray(), i, j),
                () -> text.append((String) null).append((Object) null).append(text), () -> text.insert(i, s), () -> text.insert(i, 7L), () -> text.delete(i, j), () -> text.deleteCharAt(i),
                () -> text.replace(i, j, s), () -> text.reverse(), () -> text.charAt(i), () -> text.substring(i, j), () -> text.substring(j), () -> text.indexOf("bc", i) + " " + text.lastIndexOf("a"),
                () -> { text.setLength(j); return text.length(); }, () -> { text.setCharAt(i, '#'); return text; }, () -> text.appendCodePoint(0x1f600 * i),
                () -> new StringBuffer(text).append(s).insert(0, i).reverse().toString()};
            int choice = dice.nextInt(calls.length);
            given = text + "/" + s + "/" + i + "/" + j;
            show("call " + choice, calls[choice]);
        }
    }

    static void edges() {
        show("equals", () -> new StringBuilder("a").equals(new StringBuilder("a")));
        show("a char is a capacity", () -> new StringBuilder('a').length() + " " + new StringBuilder('a').capacity());
        show("appendable", () -> { Appendable out = new StringBuffer(); return out.append("abc", 1, 2).append('d'); });
    }
}
