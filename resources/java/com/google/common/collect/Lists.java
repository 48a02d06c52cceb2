package com.google.common.collect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedList;

public final class Lists {
    private Lists() {}

    public static <E> ArrayList<E> newArrayList(E... elements) {
        return new ArrayList<E>(Arrays.asList(elements));
    }

    public static <E> ArrayList<E> newArrayList(Iterable<? extends E> elements) {
        return Lists.<E>newArrayList(elements.iterator());
    }

    public static <E> ArrayList<E> newArrayList(Iterator<? extends E> elements) {
        ArrayList<E> list = new ArrayList<>();
        elements.forEachRemaining(list::add);
        return list;
    }

    public static <E> LinkedList<E> newLinkedList() {
        return new LinkedList<>();
    }

    public static <E> LinkedList<E> newLinkedList(Iterable<? extends E> elements) {
        return new LinkedList<E>(Lists.<E>newArrayList(elements));
    }
}
