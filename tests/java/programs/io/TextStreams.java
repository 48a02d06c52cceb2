import java.io.*;
import java.nio.charset.*;
import java.util.*;

/** Readers, writers and Scanner, with characters that straddle their buffers. */
public class TextStreams {
    interface Call {
        Object run() throws Exception;
    }

    static final Random random = new Random(14);
    static int sum;
    static int calls;

    static int dice(int sides) {
        return random.nextInt(sides);
    }

    static String pick(String... choices) {
        return choices[dice(choices.length)];
    }

    static String result(Call call) {
        try {
            Object value = call.run();
            return value instanceof byte[]      ? Arrays.toString((byte[]) value)
                    : value instanceof Object[] ? Arrays.toString((Object[]) value)
                                                : String.valueOf(value);
        } catch (NullPointerException | IndexOutOfBoundsException e) {
            return e instanceof NullPointerException ? "null pointer" : "out of bounds";
        } catch (Exception e) {
            return e.toString();
        }
    }

    static void show(String name, Call call) {
        System.out.println(name + ": " + result(call));
    }

    /** Folds the result into a sum, which is printed now and then. */
    static void fold(String name, Call call) {
        String text = name + ": " + result(call);
        sum = sum * 31 + text.hashCode();
        if (++calls % 40 == 0)
            System.out.println(sum + " " + text.substring(0, Math.min(text.length(), 70)).replaceAll("[^ -~]", "?"));
    }

    static String text(int pieces) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < pieces; i++)
            text.append(pick("a", "word", "\n", "\r", "\r\n", "\u4e2d\u6587", "\u00e9", "\ud83d\ude00", " "));
        return text.toString();
    }

    /** Gives a few bytes at a time. */
    static InputStream trickle(byte[] bytes, int most) {
        return new ByteArrayInputStream(bytes) {
            @Override
            public int read(byte[] into, int at, int count) {
                return super.read(into, at, Math.min(count, most));
            }
        };
    }

    static Object use(BufferedReader in) throws IOException {
        switch (dice(7)) {
        case 0:
            return in.read();
        case 1:
            return in.skip(dice(4));
        case 2:
            in.mark(200);
            String line = in.readLine();
            in.reset();
            return line;
        case 3:
            char[] into = new char[6];
            return in.read(into, dice(2), dice(5)) + new String(into);
        default:
            return in.readLine();
        }
    }

    static Object use(Scanner in) {
        switch (dice(12)) {
        case 0:
            return in.hasNext();
        case 1:
            return in.hasNextInt() + " " + in.hasNextLong() + " " + in.hasNextDouble() + " " + in.hasNextBoolean();
        case 2:
            return in.nextInt();
        case 3:
            return in.nextLong();
        case 4:
            return in.nextDouble();
        case 5:
            return in.nextLine();
        case 6:
            return in.hasNextLine();
        case 7:
            return in.hasNext("[a-z]+") ? in.next("[a-z]+") : "other";
        default:
            return in.next();
        }
    }

    public static void main(String[] args) throws Exception {
        for (String charset : "UTF-8 GBK GB18030 UTF-16 UTF-16LE ISO-8859-1 US-ASCII".split(" ")) {
            for (int round = 0; round < 6; round++) {
                ByteArrayOutputStream stored = new ByteArrayOutputStream();
                OutputStreamWriter out = new OutputStreamWriter(stored, charset);
                String text = text(20);
                for (int at = 0; at < text.length(); at += 3)
                    out.write(text, at, Math.min(3, text.length() - at));
                fold("held back", () -> stored.size() + out.getEncoding());
                out.close();
                fold(charset, () -> stored.toByteArray());
                BufferedReader in = new BufferedReader(
                        new InputStreamReader(trickle(stored.toByteArray(), 1 + dice(5)), charset), 1 + dice(9));
                for (int i = 0; i < 14; i++)
                    fold(charset, () -> use(in));
            }
        }
        for (int round = 0; round < 100; round++) {
            byte[] damaged = text(5).getBytes(StandardCharsets.UTF_8);
            damaged[dice(damaged.length)] = (byte) dice(256);
            fold("damaged", () -> {
                StringWriter all = new StringWriter();
                new InputStreamReader(trickle(damaged, 2), "UTF-8").transferTo(all);
                return all;
            });
        }
        for (int round = 0; round < 60; round++) {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < 14; i++)
                text.append(pick("7", "-12", "1,234", "3.5", "1e3", "99999999999", "word", "TRUE", ".5", "NaN", ""))
                        .append(pick(" ", " ", "\t ", "\n", "\r\n", ","));
            Scanner in = new Scanner(text.toString());
            if (round % 3 == 0)
                in.useDelimiter(pick(",", "\\s*,\\s*", "[ ,]", "\\A", "\n", ""));
            for (int i = 0; i < 16; i++)
                fold("scan " + in.delimiter(), () -> use(in));
        }
        StringBuilder numbers = new StringBuilder();
        for (int i = 0; i < 2500; i++)
            numbers.append(i * 37).append(i % 9 == 0 ? "\r\n" : " ");
        show("long input", () -> {
            long total = 0;
            for (Scanner in = new Scanner(numbers.toString()); in.hasNextInt();)
                total += in.nextInt();
            return total;
        });
        show("long lines", () -> {
            int hash = 0;
            for (Scanner in = new Scanner(numbers.toString()); in.hasNextLine();)
                hash = hash * 3 + in.nextLine().length();
            return hash;
        });
        show("whole input", () -> new Scanner(numbers.toString()).useDelimiter("\\A").next().length());
        show("no input", () -> new Scanner(System.in).nextLine());
        show("lines", () -> new BufferedReader(new StringReader("a\r\n\nb\rc")).lines().toArray());
        show("closed", () -> {
            BufferedReader in = new BufferedReader(new StringReader("a"));
            in.close();
            return in.readLine();
        });
        show("unknown charset", () -> new InputStreamReader(System.in, "nonsense"));

        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintWriter writer = new PrintWriter(printed);
        writer.print(numbers);
        writer.print(numbers);
        show("never closed", () -> printed.size());
        printed.reset();
        PrintStream stream = new PrintStream(printed, false, "GBK");
        stream.printf("%5.1f|%s|", 2.25, null).append('\u4e2d').append(null).println(new char[] {'o', 'k'});
        stream.close();
        stream.print(1L);
        show("printed", () -> Arrays.toString(printed.toByteArray()) + stream.checkError());
        System.out.println(sum);
    }
}
