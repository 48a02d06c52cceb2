import java.io.*;
import java.util.*;

/** Properties files made of random pieces, and the order in which their keys come back. */
public class PropertyFiles {
    interface Call {
        Object run() throws Exception;
    }

    static final Random random = new Random(16);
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

    public static void main(String[] args) throws Exception {
        for (int round = 0; round < 200; round++) {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < 24; i++)
                text.append(pick("key" + dice(30), "v", "=", ":", " ", "\t", "\n", "\n", "\r\n", "\\\n  ", "\\\\",
                        "\\ ", "\\t", "\\u4e2d", "#", "!", "\\=", dice(40) == 0 ? "\\u12" : "x"));
            fold("load", () -> {
                Properties properties = new Properties();
                properties.load(new StringReader(text.toString()));
                StringWriter stored = new StringWriter();
                properties.store(stored, null);
                return properties + stored.toString().substring(stored.toString().indexOf('\n'));
            });
        }
        Properties defaults = new Properties();
        defaults.setProperty("colour", "red");
        Properties properties = new Properties(defaults);
        for (int i = 0; i < 30; i++)
            properties.setProperty("name." + dice(500), "\u4e2d" + i);
        properties.put("number", 7);
        show("keys", () -> properties.keySet());
        show("names", () -> properties.stringPropertyNames());
        show("all names", () -> Collections.list(properties.propertyNames()));
        show("lookups",
                ()
                        -> Arrays.asList(properties.getProperty("colour"), properties.get("colour"),
                                properties.getProperty("number"), properties.getProperty("none", "-"),
                                properties.size()));
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        defaults.setProperty("a b", " \u4e2d\u00e9:#");
        defaults.store(stored, "two\nlines");
        show("stored", () -> stored.toString().replaceAll("#\\w{3} \\w{3} .*", "#date"));
        show("Latin-1", () -> {
            defaults.load(new ByteArrayInputStream("k=\u4e2d".getBytes()));
            return defaults.getProperty("k").length();
        });
        System.out.println(sum);
    }
}
