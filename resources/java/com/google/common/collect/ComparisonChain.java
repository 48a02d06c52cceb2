package com.google.common.collect;

import java.util.Comparator;

/** The first pair that differs decides, and later ones are not compared. */
public final class ComparisonChain {
    private static final ComparisonChain LESS = new ComparisonChain(-1);
    private static final ComparisonChain UNDECIDED = new ComparisonChain(0);
    private static final ComparisonChain GREATER = new ComparisonChain(1);

    private final int sign;

    private ComparisonChain(int sign) {
        this.sign = sign;
    }

    public static ComparisonChain start() {
        return UNDECIDED;
    }

    public ComparisonChain compare(Comparable<?> a, Comparable<?> b) {
        return sign != 0 ? this : of(((Comparable<Object>) a).compareTo(b));
    }

    public <T> ComparisonChain compare(T a, T b, Comparator<T> order) {
        return sign != 0 ? this : of(order.compare(a, b));
    }

    public ComparisonChain compare(int a, int b) {
        return sign != 0 ? this : of(Integer.compare(a, b));
    }

    public ComparisonChain compare(long a, long b) {
        return sign != 0 ? this : of(Long.compare(a, b));
    }

    public ComparisonChain compare(float a, float b) {
        return sign != 0 ? this : of(Float.compare(a, b));
    }

    public ComparisonChain compare(double a, double b) {
        return sign != 0 ? this : of(Double.compare(a, b));
    }

    public ComparisonChain compareFalseFirst(boolean a, boolean b) {
        return sign != 0 ? this : of(Boolean.compare(a, b));
    }

    public ComparisonChain compareTrueFirst(boolean a, boolean b) {
        return compareFalseFirst(b, a);
    }

    public int result() {
        return sign;
    }

    private static ComparisonChain of(int sign) {
        return sign < 0 ? LESS : sign > 0 ? GREATER : UNDECIDED;
    }
}
