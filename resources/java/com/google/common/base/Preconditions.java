package com.google.common.base;

public final class Preconditions {
    private Preconditions() {}

    public static void checkArgument(boolean isSo) {
        if (!isSo) throw new IllegalArgumentException();
    }

    public static void checkArgument(boolean isSo, Object message) {
        if (!isSo) throw new IllegalArgumentException(String.valueOf(message));
    }

    public static void checkArgument(boolean isSo, String pattern, Object... arguments) {
        if (!isSo) throw new IllegalArgumentException(Strings.lenientFormat(pattern, arguments));
    }

    public static void checkState(boolean isSo) {
        if (!isSo) throw new IllegalStateException();
    }

    public static void checkState(boolean isSo, Object message) {
        if (!isSo) throw new IllegalStateException(String.valueOf(message));
    }

    public static void checkState(boolean isSo, String pattern, Object... arguments) {
        if (!isSo) throw new IllegalStateException(Strings.lenientFormat(pattern, arguments));
    }

    public static <T> T checkNotNull(T value) {
        if (value == null) throw new NullPointerException();
        return value;
    }

    public static <T> T checkNotNull(T value, Object message) {
        if (value == null) throw new NullPointerException(String.valueOf(message));
        return value;
    }

    public static <T> T checkNotNull(T value, String pattern, Object... arguments) {
        if (value == null) throw new NullPointerException(Strings.lenientFormat(pattern, arguments));
        return value;
    }
}
