package shufflescope.commons;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import shufflescope.runtime.Host;

/** What StringUtils does alike in Commons Lang 2 and 3. Nearly every method answers null with null, false or -1. */
public class CommonStringUtils {
    public static final String EMPTY = "";
    public static final int INDEX_NOT_FOUND = -1;

    public static boolean isEmpty(CharSequence text) {
        return length(text) == 0;
    }

    public static boolean isNotEmpty(CharSequence text) {
        return !isEmpty(text);
    }

    public static boolean isBlank(CharSequence text) {
        return text == null || isWhitespace(text);
    }

    public static boolean isNotBlank(CharSequence text) {
        return !isBlank(text);
    }

    public static boolean isWhitespace(CharSequence text) {
        return consistsOf(text, Character::isWhitespace);
    }

    public static boolean isAllUpperCase(CharSequence text) {
        return !isEmpty(text) && consistsOf(text, Character::isUpperCase);
    }

    public static boolean isAllLowerCase(CharSequence text) {
        return !isEmpty(text) && consistsOf(text, Character::isLowerCase);
    }

    public static int length(CharSequence text) {
        return text == null ? 0 : text.length();
    }

    public static String trim(String text) {
        return text == null ? null : text.trim();
    }

    public static String trimToEmpty(String text) {
        return defaultString(trim(text));
    }

    public static String trimToNull(String text) {
        return defaultIfEmpty(trim(text), null);
    }

    public static String strip(String text) {
        return strip(text, null);
    }

    public static String strip(String text, String unwanted) {
        return stripEnd(stripStart(text, unwanted), unwanted);
    }

    public static String stripStart(String text, String unwanted) {
        int start = 0;
        while (start < length(text) && isAmong(text.charAt(start), unwanted)) start++;
        return substring(text, start);
    }

    public static String stripEnd(String text, String unwanted) {
        int end = length(text);
        while (end > 0 && isAmong(text.charAt(end - 1), unwanted)) end--;
        return left(text, end);
    }

    public static String deleteWhitespace(String text) {
        return text == null ? null : joinAll(Arrays.asList(split(text)).iterator(), "");
    }

    public static String defaultString(String text) {
        return defaultString(text, "");
    }

    public static String defaultString(String text, String fallback) {
        return text == null ? fallback : text;
    }

    public static <T extends CharSequence> T defaultIfEmpty(T text, T fallback) {
        return isEmpty(text) ? fallback : text;
    }

    public static <T extends CharSequence> T defaultIfBlank(T text, T fallback) {
        return isBlank(text) ? fallback : text;
    }

    public static boolean equals(CharSequence a, CharSequence b) {
        return a == null || b == null ? a == b : a.toString().equals(b.toString());
    }

    public static boolean equalsIgnoreCase(CharSequence a, CharSequence b) {
        return a == null || b == null ? a == b : a.toString().equalsIgnoreCase(b.toString());
    }

    public static boolean startsWith(CharSequence text, CharSequence part) {
        return text == null || part == null ? text == part : text.toString().startsWith(part.toString());
    }

    public static boolean endsWith(CharSequence text, CharSequence part) {
        return text == null || part == null ? text == part : text.toString().endsWith(part.toString());
    }

    public static boolean contains(CharSequence text, CharSequence part) {
        return indexOf(text, part) >= 0;
    }

    public static boolean contains(CharSequence text, int c) {
        return indexOf(text, c) >= 0;
    }

    public static boolean containsIgnoreCase(CharSequence text, CharSequence part) {
        for (int at = 0; text != null && part != null && at + part.length() <= text.length(); at++) {
            if (text.toString().regionMatches(true, at, part.toString(), 0, part.length())) return true;
        }
        return false;
    }

    public static int indexOf(CharSequence text, CharSequence part) {
        return text == null || part == null ? -1 : text.toString().indexOf(part.toString());
    }

    public static int indexOf(CharSequence text, int c) {
        return text == null ? -1 : text.toString().indexOf(c);
    }

    public static int lastIndexOf(CharSequence text, CharSequence part) {
        return text == null || part == null ? -1 : text.toString().lastIndexOf(part.toString());
    }

    public static int lastIndexOf(CharSequence text, int c) {
        return text == null ? -1 : text.toString().lastIndexOf(c);
    }

    public static int countMatches(CharSequence text, CharSequence part) {
        return isEmpty(text) || isEmpty(part) ? 0 : splitWhole(text.toString(), part.toString(), true).length - 1;
    }

    /** A negative index counts from the end, and none is out of range. */
    public static String substring(String text, int start) {
        return substring(text, start, length(text));
    }

    public static String substring(String text, int start, int end) {
        if (text == null) return null;
        int from = clamp(start, text.length());
        return text.substring(from, Math.max(from, clamp(end, text.length())));
    }

    public static String left(String text, int count) {
        return substring(text, 0, Math.max(count, 0));
    }

    public static String right(String text, int count) {
        return substring(text, count > 0 ? -count : length(text));
    }

    public static String substringBefore(String text, String mark) {
        int at = indexOf(text, mark);
        return at < 0 ? text : text.substring(0, at);
    }

    public static String substringAfter(String text, String mark) {
        int at = indexOf(text, mark);
        return substring(text, at < 0 ? length(text) : at + mark.length());
    }

    public static String substringBeforeLast(String text, String mark) {
        int at = lastIndexOf(text, mark);
        return at < 0 ? text : text.substring(0, at);
    }

    public static String substringAfterLast(String text, String mark) {
        int at = lastIndexOf(text, mark);
        return substring(text, at < 0 ? length(text) : at + mark.length());
    }

    public static String substringBetween(String text, String mark) {
        return substringBetween(text, mark, mark);
    }

    public static String substringBetween(String text, String open, String close) {
        String rest = contains(text, open) ? substringAfter(text, open) : null;
        return contains(rest, close) ? substringBefore(rest, close) : null;
    }

    /** Each character of the separators parts the text, and null stands for white space. Empty pieces are dropped. */
    public static String[] split(String text, String separators, int most) {
        return splitAtAny(text, separators, most, false);
    }

    public static String[] splitPreserveAllTokens(String text, String separators, int most) {
        return splitAtAny(text, separators, most, true);
    }

    public static String[] split(String text, String separators) {
        return split(text, separators, -1);
    }

    public static String[] split(String text, char separator) {
        return split(text, String.valueOf(separator), -1);
    }

    public static String[] split(String text) {
        return split(text, null, -1);
    }

    public static String[] splitPreserveAllTokens(String text, String separators) {
        return splitPreserveAllTokens(text, separators, -1);
    }

    public static String[] splitPreserveAllTokens(String text, char separator) {
        return splitPreserveAllTokens(text, String.valueOf(separator), -1);
    }

    public static String[] splitPreserveAllTokens(String text) {
        return splitPreserveAllTokens(text, null, -1);
    }

    public static String[] splitByWholeSeparator(String text, String separator) {
        return splitWhole(text, separator, false);
    }

    public static String[] splitByWholeSeparatorPreserveAllTokens(String text, String separator) {
        return splitWhole(text, separator, true);
    }

    public static String join(Object[] parts, char separator) {
        return join(parts, String.valueOf(separator));
    }

    public static String join(Object[] parts, String separator) {
        return parts == null ? null : joinAll(Arrays.asList(parts).iterator(), separator);
    }

    public static String join(Object[] parts, char separator, int from, int to) {
        return join(parts, String.valueOf(separator), from, to);
    }

    public static String join(Object[] parts, String separator, int from, int to) {
        if (parts == null) return null;
        if (from < to && (from < 0 || to > parts.length)) Host.refuse("StringUtils.join beyond the end of an array");
        return from >= to ? "" : join(Arrays.copyOfRange(parts, from, to), separator);
    }

    public static String join(Iterator<?> parts, char separator) {
        return join(parts, String.valueOf(separator));
    }

    public static String join(Iterator<?> parts, String separator) {
        return parts == null ? null : joinAll(parts, separator);
    }

    public static String join(Iterable<?> parts, char separator) {
        return join(parts, String.valueOf(separator));
    }

    public static String join(Iterable<?> parts, String separator) {
        return parts == null ? null : joinAll(parts.iterator(), separator);
    }

    public static String replace(String text, String old, String replacement) {
        return text == null || isEmpty(old) || replacement == null ? text : text.replace(old, replacement);
    }

    public static String replaceOnce(String text, String old, String replacement) {
        return isEmpty(old) || replacement == null || !contains(text, old)
                ? text
                : substringBefore(text, old) + replacement + substringAfter(text, old);
    }

    public static String remove(String text, String part) {
        return replace(text, part, "");
    }

    public static String remove(String text, char c) {
        return remove(text, String.valueOf(c));
    }

    public static String removeStart(String text, String part) {
        return startsWith(text, part) ? substring(text, length(part)) : text;
    }

    public static String removeEnd(String text, String part) {
        return endsWith(text, part) ? left(text, length(text) - length(part)) : text;
    }

    public static String chop(String text) {
        return left(text, length(text) - (endsWith(text, "\r\n") ? 2 : 1));
    }

    public static String chomp(String text) {
        return endsWith(text, "\n") || endsWith(text, "\r") ? chop(text) : text;
    }

    public static String repeat(String text, int count) {
        return text == null ? null : text.repeat(Math.max(count, 0));
    }

    public static String leftPad(String text, int width, String filling) {
        return text == null ? null : padding(width - text.length(), filling) + text;
    }

    public static String rightPad(String text, int width, String filling) {
        return text == null ? null : text + padding(width - text.length(), filling);
    }

    public static String center(String text, int width, String filling) {
        return rightPad(leftPad(text, (width + length(text)) / 2, filling), width, filling);
    }

    public static String leftPad(String text, int width, char filling) {
        return leftPad(text, width, String.valueOf(filling));
    }

    public static String leftPad(String text, int width) {
        return leftPad(text, width, " ");
    }

    public static String rightPad(String text, int width, char filling) {
        return rightPad(text, width, String.valueOf(filling));
    }

    public static String rightPad(String text, int width) {
        return rightPad(text, width, " ");
    }

    public static String center(String text, int width, char filling) {
        return center(text, width, String.valueOf(filling));
    }

    public static String center(String text, int width) {
        return center(text, width, " ");
    }

    public static String upperCase(String text) {
        return text == null ? null : text.toUpperCase();
    }

    public static String lowerCase(String text) {
        return text == null ? null : text.toLowerCase();
    }

    public static String capitalize(String text) {
        return isEmpty(text) ? text : Character.toTitleCase(text.charAt(0)) + text.substring(1);
    }

    public static String uncapitalize(String text) {
        return isEmpty(text) ? text : Character.toLowerCase(text.charAt(0)) + text.substring(1);
    }

    public static String reverse(String text) {
        return text == null ? null : new StringBuilder(text).reverse().toString();
    }

    protected static boolean consistsOf(CharSequence text, IntPredicate test) {
        for (int i = 0; i < length(text); i++) {
            if (!test.test(text.charAt(i))) return false;
        }
        return text != null;
    }

    private static boolean isAmong(char c, String set) {
        return set == null ? Character.isWhitespace(c) : set.indexOf(c) >= 0;
    }

    private static int clamp(int index, int length) {
        return index < 0 ? Math.max(length + index, 0) : Math.min(index, length);
    }

    private static String padding(int count, String filling) {
        return left(repeat(defaultIfEmpty(filling, " "), count), count);
    }

    private static String joinAll(Iterator<?> parts, String separator) {
        StringJoiner text = new StringJoiner(defaultString(separator));
        while (parts.hasNext()) text.add(Objects.toString(parts.next(), ""));
        return text.toString();
    }

    private static String[] splitAtAny(String text, String separators, int most, boolean keepsEmpty) {
        if (isEmpty(text)) return text == null ? null : new String[0];
        List<String> pieces = new ArrayList<>();
        for (int start = 0, end; start <= text.length(); start = end + 1) {
            end = start;
            while (end < text.length() && !isAmong(text.charAt(end), separators)) end++;
            if (end == start && !keepsEmpty) continue;
            if (pieces.size() + 1 == most) end = text.length();
            pieces.add(text.substring(start, end));
        }
        return pieces.toArray(new String[pieces.size()]);
    }

    /** The last piece is kept even if it is empty. */
    private static String[] splitWhole(String text, String separator, boolean keepsEmpty) {
        if (isEmpty(text) || isEmpty(separator)) return splitAtAny(text, null, -1, keepsEmpty);
        List<String> pieces = new ArrayList<>();
        int start = 0;
        for (int end; (end = text.indexOf(separator, start)) >= 0; start = end + separator.length()) {
            if (end > start || keepsEmpty) pieces.add(text.substring(start, end));
        }
        pieces.add(text.substring(start));
        return pieces.toArray(new String[pieces.size()]);
    }
}
