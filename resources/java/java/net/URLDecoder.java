package java.net;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

public class URLDecoder {
    private URLDecoder() {
    }

    static Charset charsetNamed(String name) throws UnsupportedEncodingException {
        try {
            return Charset.forName(Objects.requireNonNull(name));
        } catch (IllegalArgumentException e) {
            throw new UnsupportedEncodingException(name);
        }
    }

    public static String decode(String text) {
        return decode(text, StandardCharsets.UTF_8);
    }

    public static String decode(String text, String charset) throws UnsupportedEncodingException {
        return decode(text, charsetNamed(charset));
    }

    public static String decode(String text, Charset charset) {
        StringBuilder decoded = new StringBuilder();
        byte[] bytes = new byte[text.length() / 3];
        for (int at = 0; at < text.length();) {
            int count = 0;
            for (; at < text.length() && text.charAt(at) == '%'; at += 3) {
                if (at + 3 > text.length())
                    throw new IllegalArgumentException("URLDecoder: Incomplete trailing escape (%) pattern");
                bytes[count++] = byteOf(text.substring(at + 1, at + 3));
            }
            if (count > 0) {
                decoded.append(new String(bytes, 0, count, charset));
            } else {
                char unit = text.charAt(at++);
                decoded.append(unit == '+' ? ' ' : unit);
            }
        }
        return decoded.toString();
    }

    private static byte byteOf(String digits) {
        String fault;
        try {
            int value = Integer.parseInt(digits, 16);
            if (value >= 0)
                return (byte) value;
            fault = "negative value";
        } catch (NumberFormatException e) {
            int at = Character.digit(digits.charAt(0), 16) >= 0 || digits.startsWith("+") || digits.startsWith("-") ? 1
                                                                                                                    : 0;
            fault = "Error at index " + at + " in: \"" + digits + "\"";
        }
        throw new IllegalArgumentException("URLDecoder: Illegal hex characters in escape (%) pattern - " + fault);
    }
}
