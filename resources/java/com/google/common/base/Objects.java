package com.google.common.base;

import java.util.Arrays;

public final class Objects {
    private Objects() {}

    public static boolean equal(Object a, Object b) {
        return java.util.Objects.equals(a, b);
    }

    public static int hashCode(Object... values) {
        return Arrays.hashCode(values);
    }
}
