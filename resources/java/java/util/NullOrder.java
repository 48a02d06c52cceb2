package java.util;

import java.io.Serializable;

/** Puts null at one end. Without an order for the rest, they all tie. */
final class NullOrder<T> implements Comparator<T>, Serializable {
    private final int signOfNull;
    private final Comparator<T> rest;

    NullOrder(int signOfNull, Comparator<T> rest) {
        this.signOfNull = signOfNull;
        this.rest = rest;
    }

    public int compare(T a, T b) {
        if (a == null) return b == null ? 0 : signOfNull;
        if (b == null) return -signOfNull;
        return rest == null ? 0 : rest.compare(a, b);
    }

    public Comparator<T> thenComparing(Comparator<? super T> next) {
        return new NullOrder<T>(signOfNull, rest == null ? (Comparator<T>) next : rest.thenComparing(next));
    }
}
