package java.net;

import java.nio.charset.StandardCharsets;

/** The %XX escapes of a URI. Each part allows letters, digits, a few marks, and some further characters of its own. */
final class Escapes {
    static final String PATH = ":@&=+$,;/";
    static final String AUTHORITY = ":@&=+$,;";
    static final String ANY = ":@&=+$,;/?[]";

    private Escapes() {
    }

    static boolean isLetter(char unit) {
        return unit >= 'a' && unit <= 'z' || unit >= 'A' && unit <= 'Z';
    }

    static boolean isAlphanumeric(char unit) {
        return isLetter(unit) || unit >= '0' && unit <= '9';
    }

    static boolean isAllowed(char unit, String further) {
        if (unit >= 128)
            return !Character.isISOControl(unit) && !Character.isSpaceChar(unit);
        return isAlphanumeric(unit) || further.indexOf(unit) >= 0 || "_-!.~'()*".indexOf(unit) >= 0;
    }

    static boolean isEscapeAt(String text, int at, int end) {
        return at + 3 <= end && isHex(text.charAt(at + 1)) && isHex(text.charAt(at + 2));
    }

    private static boolean isHex(char unit) {
        return unit < 128 && Character.digit(unit, 16) >= 0;
    }

    static void append(StringBuilder to, byte[] bytes) {
        for (byte one : bytes)
            to.append('%').append(Integer.toHexString(one & 255 | 256).substring(1).toUpperCase());
    }

    static String quote(String text, String further) {
        StringBuilder quoted = new StringBuilder();
        for (char unit : text.toCharArray()) {
            if (isAllowed(unit, further))
                quoted.append(unit);
            else
                append(quoted, String.valueOf(unit).getBytes());
        }
        return quoted.toString();
    }

    static String unquote(String text) {
        return text == null || text.indexOf('%') < 0
                ? text
                : URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
    }
}
