package com.google.common.collect;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

public final class ArrayListMultimap<K, V> implements Multimap<K, V> {
    /** None of them is empty. */
    private final Map<K, List<V>> lists = new HashMap<>();

    private ArrayListMultimap() {}

    public static <K, V> ArrayListMultimap<K, V> create() {
        return new ArrayListMultimap<>();
    }

    public boolean put(K key, V value) {
        return get(key).add(value);
    }

    /** A live view, even of a key that is not there yet. */
    public List<V> get(K key) {
        return new AbstractList<V>() {
            public int size() {
                return held().size();
            }
            public V get(int index) {
                return held().get(index);
            }
            public V set(int index, V value) {
                return held().set(index, value);
            }
            public void add(int index, V value) {
                List<V> list = held();
                list.add(index, value);
                lists.put(key, list);
                modCount++;
            }
            public V remove(int index) {
                V old = held().remove(index);
                if (isEmpty()) lists.remove(key);
                modCount++;
                return old;
            }
            private List<V> held() {
                List<V> list = lists.get(key);
                return list != null ? list : new ArrayList<V>();
            }
        };
    }

    public List<V> removeAll(Object key) {
        List<V> old = lists.remove(key);
        return Collections.unmodifiableList(old != null ? old : new ArrayList<V>());
    }

    public boolean containsKey(Object key) {
        return lists.containsKey(key);
    }

    public Set<K> keySet() {
        return lists.keySet();
    }

    public int size() {
        return lists.values().stream().mapToInt(List::size).sum();
    }

    public boolean isEmpty() {
        return lists.isEmpty();
    }

    public void clear() {
        lists.clear();
    }

    public boolean equals(Object other) {
        return other instanceof ArrayListMultimap && lists.equals(((ArrayListMultimap<?, ?>) other).lists);
    }

    public int hashCode() {
        return lists.hashCode();
    }

    public String toString() {
        return lists.toString();
    }
}
