package com.google.common.collect;

import java.util.Collection;
import java.util.Set;

public interface Multimap<K, V> {
    boolean put(K key, V value);
    Collection<V> get(K key);
    Collection<V> removeAll(Object key);
    boolean containsKey(Object key);
    Set<K> keySet();
    int size();
    boolean isEmpty();
    void clear();
}
