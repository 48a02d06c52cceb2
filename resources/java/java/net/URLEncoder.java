package java.net;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

public class URLEncoder {
    private URLEncoder() {
    }

    public static String encode(String text) {
        return encode(text, StandardCharsets.UTF_8);
    }

    public static String encode(String text, String charset) throws UnsupportedEncodingException {
        return encode(text, URLDecoder.charsetNamed(charset));
    }

    public static String encode(String text, Charset charset) {
        StringBuilder encoded = new StringBuilder();
        for (int at = 0; at < text.length();) {
            int from = at;
            while (at < text.length() && !isPlain(text.charAt(at)))
                at++;
            if (at > from)
                Escapes.append(encoded, text.substring(from, at).getBytes(charset));
            else
                encoded.append(text.charAt(at++));
        }
        return encoded.toString().replace(' ', '+');
    }

    private static boolean isPlain(char unit) {
        return Escapes.isAlphanumeric(unit) || " -_.*".indexOf(unit) >= 0;
    }
}
