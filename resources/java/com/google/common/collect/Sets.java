package com.google.common.collect;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.TreeSet;

public final class Sets {
    private Sets() {}

    public static <E> HashSet<E> newHashSet() {
        return new HashSet<>();
    }

    /** The table is made just large enough, which shows in the order. */
    public static <E> HashSet<E> newHashSet(E... elements) {
        HashSet<E> set =
                new HashSet<>(elements.length < 3 ? elements.length + 1 : (int) Math.ceil(elements.length / 0.75));
        Collections.addAll(set, elements);
        return set;
    }

    public static <E> HashSet<E> newHashSet(Iterable<? extends E> elements) {
        return elements instanceof Collection ? new HashSet<E>((Collection<? extends E>) elements)
                                              : Sets.<E>newHashSet(elements.iterator());
    }

    public static <E> HashSet<E> newHashSet(Iterator<? extends E> elements) {
        HashSet<E> set = new HashSet<>();
        elements.forEachRemaining(set::add);
        return set;
    }

    public static <E> LinkedHashSet<E> newLinkedHashSet() {
        return new LinkedHashSet<>();
    }

    public static <E extends Comparable> TreeSet<E> newTreeSet() {
        return new TreeSet<>();
    }

    public static <E> TreeSet<E> newTreeSet(Comparator<? super E> order) {
        return new TreeSet<E>(order);
    }
}
