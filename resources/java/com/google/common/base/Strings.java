package com.google.common.base;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

public final class Strings {
    private Strings() {}

    public static boolean isNullOrEmpty(String text) {
        return text == null || text.isEmpty();
    }

    public static String nullToEmpty(String text) {
        return text == null ? "" : text;
    }

    public static String emptyToNull(String text) {
        return isNullOrEmpty(text) ? null : text;
    }

    public static String padStart(String text, int width, char filling) {
        return padding(text, width, filling) + text;
    }

    public static String padEnd(String text, int width, char filling) {
        return text + padding(text, width, filling);
    }

    public static String repeat(String text, int count) {
        Preconditions.checkArgument(count >= 0, "invalid count: %s", count);
        return text.repeat(count);
    }

    /** Each %s takes an argument, and those left over follow in brackets. */
    public static String lenientFormat(String pattern, Object... arguments) {
        List<Object> all = arguments == null ? Collections.<Object>singletonList(null) : Arrays.asList(arguments);
        String[] pieces = String.valueOf(pattern).split("%s", all.size() + 1);
        StringBuilder text = new StringBuilder(pieces[0]);
        for (int i = 1; i < pieces.length; i++) text.append(all.get(i - 1)).append(pieces[i]);
        return pieces.length > all.size() ? text.toString() : text + " " + all.subList(pieces.length - 1, all.size());
    }

    private static String padding(String text, int width, char filling) {
        return String.valueOf(filling).repeat(Math.max(width - text.length(), 0));
    }
}
