package org.apache.commons.lang3;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import shufflescope.commons.CommonStringUtils;
import shufflescope.runtime.Unsupported;

public class StringUtils extends CommonStringUtils {
    public static final String SPACE = " ";
    public static final String LF = "\n";

    public static boolean isNumeric(CharSequence text) {
        return !isEmpty(text) && consistsOf(text, Character::isDigit);
    }

    public static boolean isAlpha(CharSequence text) {
        return !isEmpty(text) && consistsOf(text, Character::isLetter);
    }

    public static boolean isAlphanumeric(CharSequence text) {
        return !isEmpty(text) && consistsOf(text, Character::isLetterOrDigit);
    }

    public static boolean isAnyEmpty(CharSequence... texts) {
        return texts != null && Arrays.stream(texts).anyMatch(StringUtils::isEmpty);
    }

    public static boolean isNoneEmpty(CharSequence... texts) {
        return !isAnyEmpty(texts);
    }

    public static boolean isAnyBlank(CharSequence... texts) {
        return texts != null && Arrays.stream(texts).anyMatch(StringUtils::isBlank);
    }

    public static boolean isNoneBlank(CharSequence... texts) {
        return !isAnyBlank(texts);
    }

    public static int countMatches(CharSequence text, char c) {
        return countMatches(text, String.valueOf(c));
    }

    public static String repeat(char c, int count) {
        return repeat(String.valueOf(c), count);
    }

    public static <T> String join(T... parts) {
        return join(parts, "");
    }

    public static String joinWith(String separator, Object... parts) {
        if (parts == null) throw new IllegalArgumentException("Object varargs must not be null");
        return join(parts, separator);
    }

    public static String join(boolean[] parts, char separator) {
        return parts == null ? null
                             : join(IntStream.range(0, parts.length).mapToObj(i -> parts[i]).iterator(), separator);
    }

    public static String join(byte[] parts, char separator) {
        return parts == null ? null
                             : join(IntStream.range(0, parts.length).mapToObj(i -> parts[i]).iterator(), separator);
    }

    public static String join(char[] parts, char separator) {
        return parts == null ? null
                             : join(IntStream.range(0, parts.length).mapToObj(i -> parts[i]).iterator(), separator);
    }

    public static String join(short[] parts, char separator) {
        return parts == null ? null
                             : join(IntStream.range(0, parts.length).mapToObj(i -> parts[i]).iterator(), separator);
    }

    public static String join(int[] parts, char separator) {
        return parts == null ? null
                             : join(IntStream.range(0, parts.length).mapToObj(i -> parts[i]).iterator(), separator);
    }

    public static String join(long[] parts, char separator) {
        return parts == null ? null
                             : join(IntStream.range(0, parts.length).mapToObj(i -> parts[i]).iterator(), separator);
    }

    public static String join(float[] parts, char separator) {
        return parts == null ? null
                             : join(IntStream.range(0, parts.length).mapToObj(i -> parts[i]).iterator(), separator);
    }

    public static String join(double[] parts, char separator) {
        return parts == null ? null
                             : join(IntStream.range(0, parts.length).mapToObj(i -> parts[i]).iterator(), separator);
    }

    @Unsupported public static native String join(boolean[] parts, char separator, int from, int to);
    @Unsupported public static native String join(byte[] parts, char separator, int from, int to);
    @Unsupported public static native String join(char[] parts, char separator, int from, int to);
    @Unsupported public static native String join(short[] parts, char separator, int from, int to);
    @Unsupported public static native String join(int[] parts, char separator, int from, int to);
    @Unsupported public static native String join(long[] parts, char separator, int from, int to);
    @Unsupported public static native String join(float[] parts, char separator, int from, int to);
    @Unsupported public static native String join(double[] parts, char separator, int from, int to);
    @Unsupported public static native String join(List<?> parts, char separator, int from, int to);
    @Unsupported public static native String join(List<?> parts, String separator, int from, int to);
}
