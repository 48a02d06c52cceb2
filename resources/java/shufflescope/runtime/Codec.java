package shufflescope.runtime;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;

/** Text as bytes. A charset is given by the name that Charset.name() has for it. */
public final class Codec {
    private Codec() {}

    /** What the charset cannot write becomes '?'. */
    public static native byte[] encode(String charset, String text);
    /** Malformed bytes become U+FFFD. It checks the range. */
    public static native String decode(String charset, byte[] bytes, int start, int count);
    /** How many of the bytes can be decoded now, if more may follow: all but an unfinished character at the end. */
    public static native int finishedLength(String charset, byte[] bytes, int start, int count);

    /** For the methods that take any name of a charset, and have this checked exception for an unknown one. */
    public static String named(String name) throws UnsupportedEncodingException {
        try {
            return Charset.forName(name.toString()).name();
        } catch (IllegalArgumentException unknown) {
            throw new UnsupportedEncodingException(name);
        }
    }
}
