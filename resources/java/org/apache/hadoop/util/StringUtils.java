package org.apache.hadoop.util;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringTokenizer;
import org.apache.hadoop.fs.Path;

public class StringUtils {
    public static final String[] emptyStringArray = {};
    public static final char COMMA = ',';
    public static final String COMMA_STR = ",";
    public static final char ESCAPE_CHAR = '\\';

    public static String stringifyException(Throwable thrown) {
        StringWriter text = new StringWriter();
        thrown.printStackTrace(new PrintWriter(text));
        return text.toString();
    }

    public static String format(String format, Object... arguments) {
        return String.format(Locale.ENGLISH, format, arguments);
    }

    public static String formatPercent(double fraction, int decimals) {
        return format("%." + decimals + "f%%", fraction * 100);
    }

    public static String limitDecimalTo2(double value) {
        return format("%.2f", value);
    }

    public static String arrayToString(String[] texts) {
        return join(COMMA, texts);
    }

    public static String byteToHexString(byte value) {
        return Integer.toHexString(value & 255 | 256).substring(1);
    }

    public static String byteToHexString(byte[] bytes) {
        return byteToHexString(bytes, 0, bytes.length);
    }

    public static String byteToHexString(byte[] bytes, int from, int to) {
        StringBuilder text = new StringBuilder();
        for (int i = from; i < to; i++)
            text.append(byteToHexString(bytes[i]));
        return text.toString();
    }

    public static byte[] hexStringToByte(String hex) {
        byte[] bytes = new byte[hex.length() / 2];
        for (int i = 0; i < bytes.length; i++)
            bytes[i] = (byte) Integer.parseInt(hex.substring(2 * i, 2 * i + 2), 16);
        return bytes;
    }

    public static String uriToString(URI[] uris) {
        return uris == null ? null : join(COMMA, Arrays.asList(uris));
    }

    public static URI[] stringToURI(String[] texts) {
        if (texts == null)
            return null;
        URI[] uris = new URI[texts.length];
        for (int i = 0; i < uris.length; i++) {
            try {
                uris[i] = new URI(texts[i]);
            } catch (URISyntaxException e) {
                throw new IllegalArgumentException("Failed to create uri for " + texts[i], e);
            }
        }
        return uris;
    }

    public static Path[] stringToPath(String[] texts) {
        if (texts == null)
            return null;
        Path[] paths = new Path[texts.length];
        for (int i = 0; i < paths.length; i++)
            paths[i] = new Path(texts[i]);
        return paths;
    }

    public static String[] getStrings(String text) {
        return getStrings(text, COMMA_STR);
    }

    public static String[] getStrings(String text, String delimiters) {
        Collection<String> pieces = getStringCollection(text, delimiters);
        return pieces.isEmpty() ? null : pieces.toArray(emptyStringArray);
    }

    public static Collection<String> getStringCollection(String text) {
        return getStringCollection(text, COMMA_STR);
    }

    public static Collection<String> getStringCollection(String text, String delimiters) {
        List<String> pieces = new ArrayList<>();
        StringTokenizer tokens = new StringTokenizer(text == null ? "" : text, delimiters);
        while (tokens.hasMoreTokens())
            pieces.add(tokens.nextToken());
        return pieces;
    }

    public static String[] getTrimmedStrings(String text) {
        return text == null || text.trim().isEmpty() ? emptyStringArray : text.trim().split("\\s*[,\n]\\s*");
    }

    public static Collection<String> getTrimmedStringCollection(String text) {
        Set<String> pieces = new LinkedHashSet<>(Arrays.asList(getTrimmedStrings(text)));
        pieces.remove("");
        return pieces;
    }

    public static String[] split(String text) {
        return split(text, ESCAPE_CHAR, COMMA);
    }

    /** Escapes stay in the pieces. */
    public static String[] split(String text, char escape, char separator) {
        if (text == null)
            return null;
        List<String> pieces = new ArrayList<>();
        int from = 0;
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) == separator) {
                pieces.add(text.substring(from, at));
                from = at + 1;
            } else if (text.charAt(at) == escape) {
                at++;
            }
        }
        pieces.add(text.substring(from));
        while (!pieces.isEmpty() && pieces.get(pieces.size() - 1).isEmpty())
            pieces.remove(pieces.size() - 1);
        return pieces.toArray(emptyStringArray);
    }

    public static String[] split(String text, char separator) {
        return text.isEmpty() ? new String[] {""} : split(text, separator, separator);
    }

    public static String escapeString(String text) {
        return escapeString(text, ESCAPE_CHAR, COMMA);
    }

    public static String escapeString(String text, char escape, char special) {
        return escapeString(text, escape, new char[] {special});
    }

    public static String escapeString(String text, char escape, char[] specials) {
        if (text == null)
            return null;
        String escaped = new String(specials) + escape;
        StringBuilder result = new StringBuilder();
        for (char unit : text.toCharArray()) {
            if (escaped.indexOf(unit) >= 0)
                result.append(escape);
            result.append(unit);
        }
        return result.toString();
    }

    public static String unEscapeString(String text) {
        return unEscapeString(text, ESCAPE_CHAR, COMMA);
    }

    public static String unEscapeString(String text, char escape, char special) {
        return unEscapeString(text, escape, new char[] {special});
    }

    public static String unEscapeString(String text, char escape, char[] specials) {
        if (text == null)
            return null;
        String escaped = new String(specials) + escape;
        String fault = "Illegal escaped string " + text;
        StringBuilder result = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char unit = text.charAt(at);
            if (unit == escape) {
                if (++at == text.length())
                    throw new IllegalArgumentException(fault + ", not expecting " + escape + " in the end.");
                if (escaped.indexOf(text.charAt(at)) < 0)
                    throw new IllegalArgumentException(fault + " unescaped " + escape + " at " + (at - 1));
            } else if (escaped.indexOf(unit) >= 0) {
                throw new IllegalArgumentException(fault + " unescaped " + unit + " at " + at);
            }
            result.append(text.charAt(at));
        }
        return result.toString();
    }

    public static String join(CharSequence separator, Iterable<?> items) {
        StringBuilder text = new StringBuilder();
        CharSequence before = "";
        for (Object item : items) {
            text.append(before).append(item.toString());
            before = separator;
        }
        return text.toString();
    }

    public static String join(char separator, Iterable<?> items) {
        return join(String.valueOf(separator), items);
    }

    public static String join(CharSequence separator, String[] texts) {
        return String.join(separator, texts);
    }

    public static String join(char separator, String[] texts) {
        return join(String.valueOf(separator), texts);
    }

    public static String toLowerCase(String text) {
        return text.toLowerCase();
    }

    public static String toUpperCase(String text) {
        return text.toUpperCase();
    }

    public static boolean equalsIgnoreCase(String a, String b) {
        return a.equalsIgnoreCase(b);
    }

    public static boolean hasLength(String text) {
        return text != null && !text.isEmpty();
    }
}
