package com.google.common.collect;

import java.util.Iterator;

public final class Iterables {
    private Iterables() {}

    public static int size(Iterable<?> elements) {
        return Lists.<Object>newArrayList(elements).size();
    }

    public static <T> T getFirst(Iterable<? extends T> elements, T fallback) {
        Iterator<? extends T> each = elements.iterator();
        return each.hasNext() ? each.next() : fallback;
    }

    public static <T> T[] toArray(Iterable<? extends T> elements, Class<T> type) {
        return Lists.<T>newArrayList(elements).toArray((T[]) java.lang.reflect.Array.newInstance(type, 0));
    }
}
