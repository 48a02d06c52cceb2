import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;

/** Most results only go into a checksum. With a number of rounds as its argument, it prints them all. */
public class CharsetCalls {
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

    static final String[] NAMES = {"UTF-8", "ISO-8859-1", "US-ASCII", "UTF-16", "UTF-16BE", "UTF-16LE", "GBK", "GB2312", "GB18030", "Big5"};

    static void round() {
        String text = mix(5, "a", "1", "é", "中", "國", "国", "，", "€", "·", "😀", "\ud800", "\udc00", "\ufeff");
        for (String name : NAMES) {
            given = text;
            show("write " + name, () -> Arrays.toString(text.getBytes(name)));
            byte[] bytes = new byte[dice.nextInt(6)];
            for (int i = 0; i < bytes.length; i++)
                bytes[i] = (byte) (int) pick(0x0a, 0x31, 0x41, 0x7f, 0x80, 0x81, 0x90, 0xa1, 0xa4, 0xad, 0xb0, 0xc2, 0xd8, 0xdc, 0xe0, 0xe4, 0xed, 0xf0, 0xf4, 0xfe, 0xff);
            given = Arrays.toString(bytes);
            show("read " + name, () -> new String(bytes, Charset.forName(name)));
        }
    }

    static void edges() {
        for (String name : new String[] {"utf8", "gbk", "latin1", "UTF_8", "uft-8", "UTF 8", ""}) {
            show(name, () -> Charset.forName(name));
            show(name, () -> "a".getBytes(name).length);
        }
        show("range", () -> new String(new byte[2], 1, 2));
        show("same", () -> Charset.forName("utf-8") == StandardCharsets.UTF_8);
    }
}
