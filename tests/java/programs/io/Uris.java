import java.net.*;
import java.util.*;

/** URIs put together from random parts, well formed or not. */
public class Uris {
    interface Call {
        Object run() throws Exception;
    }

    static final Random random = new Random(7);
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

    /** Folds the result into a sum, which is printed now and then. */
    static void fold(String name, Call call) {
        String text = name + ": " + result(call);
        sum = sum * 31 + text.hashCode();
        if (++calls % 40 == 0)
            System.out.println(sum + " " + text.substring(0, Math.min(text.length(), 70)).replaceAll("[^ -~]", "?"));
    }

    static String text() {
        return pick("", "", "hdfs:", "file:", "HTTP:", "d:", "1x:")
                + pick("", "", "//", "//host", "//Node-1.lab:9000", "//me@10.0.0.1:80", "//my_host:9000", "//a b")
                + pick("", "/", "/in/a.txt", "x/y", "/a/./b/../c/", "../..", "/a%20b", "/\u4e2d", "\\in", "/100%", ".",
                        "/a//b")
                + pick("", "", "", "?q=1&r=%41", "?a|b") + pick("", "", "#name", "#");
    }

    static String parts(URI uri) {
        return uri + " "
                + Arrays.asList(uri.getScheme(), uri.getAuthority(), uri.getUserInfo(), uri.getHost(), uri.getPort(),
                        uri.getPath(), uri.getRawPath(), uri.getQuery(), uri.getFragment(), uri.getSchemeSpecificPart(),
                        uri.isOpaque());
    }

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 300; i++) {
            String first = text();
            String second = dice(2) == 0 ? text() : pick("child", "../up", "/root", "", "#part", "./a/");
            fold(first, () -> parts(new URI(first)) + new URI(first).hashCode());
            fold("normalize " + first, () -> URI.create(first).normalize());
            fold(first + " resolve " + second, () -> URI.create(first).resolve(second));
            fold(first + " relativize " + second,
                    () -> URI.create(first).relativize(URI.create(first).resolve(second)));
            fold(first + " compareTo " + second, () -> Integer.signum(URI.create(first).compareTo(URI.create(second))));
            fold("parts",
                    ()
                            -> parts(new URI(pick("hdfs", null), pick("host:9000", "", null),
                                    pick("/a b", "rel", "/50%", "/q?#", "", "/[x]*"), null, pick("f g", null))));
        }
        for (int i = 0; i < 200; i++) {
            String text = pick("a b", "%E4%B8%AD", "%", "+", "%zz", "\u4e2d\u6587", "%4", "~*-_.", "%-1")
                    + pick("", "&x=1", "%D6%D0", "\ud83d\ude00");
            String charset = pick("UTF-8", "GBK");
            fold("encode " + text, () -> URLEncoder.encode(text, charset));
            fold("decode " + text, () -> URLDecoder.decode(text, charset));
        }
        System.out.println(sum);
    }
}
