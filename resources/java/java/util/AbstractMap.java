package java.util;

import java.io.Serializable;

public abstract class AbstractMap<K, V> implements Map<K, V> {
    protected AbstractMap() {}

    public abstract Set<Map.Entry<K, V>> entrySet();

    public int size() {
        return entrySet().size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean containsKey(Object key) {
        return seek(entrySet().iterator(), key) != null;
    }

    public boolean containsValue(Object value) {
        for (Map.Entry<K, V> entry : entrySet()) {
            if (Objects.equals(value, entry.getValue())) return true;
        }
        return false;
    }

    public V get(Object key) {
        return valueOf(seek(entrySet().iterator(), key));
    }

    public V put(K key, V value) {
        throw new UnsupportedOperationException();
    }

    public V remove(Object key) {
        Iterator<Map.Entry<K, V>> each = entrySet().iterator();
        Map.Entry<K, V> entry = seek(each, key);
        V old = valueOf(entry);
        if (entry != null) each.remove();
        return old;
    }

    public void putAll(Map<? extends K, ? extends V> others) {
        for (Map.Entry<? extends K, ? extends V> entry : others.entrySet()) put(entry.getKey(), entry.getValue());
    }

    public void clear() {
        entrySet().clear();
    }

    public Set<K> keySet() {
        return new MapViews.Keys<K, V>(this);
    }

    public Collection<V> values() {
        return new MapViews.Values<K, V>(this);
    }

    public boolean equals(Object other) {
        return areEqual(this, other);
    }

    public int hashCode() {
        return entrySet().hashCode();
    }

    public String toString() {
        return textOf(this);
    }

    protected Object clone() throws CloneNotSupportedException {
        return super.clone();
    }

    private Map.Entry<K, V> seek(Iterator<Map.Entry<K, V>> each, Object key) {
        while (each.hasNext()) {
            Map.Entry<K, V> entry = each.next();
            if (AbstractCollection.matches(key, entry.getKey())) return entry;
        }
        return null;
    }

    AbstractMap<K, V> shallowCopy() {
        try {
            return (AbstractMap<K, V>) super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    static <V> V valueOf(Map.Entry<?, V> entry) {
        return entry == null ? null : entry.getValue();
    }

    static boolean holds(Map<?, ?> map, Object key, Object value) {
        Object held = map.get(key);
        return Objects.equals(value, held) && (held != null || map.containsKey(key));
    }

    /** Null removes the key. */
    static <K, V> V store(Map<K, V> map, K key, V value) {
        if (value == null) {
            map.remove(key);
        } else {
            map.put(key, value);
        }
        return value;
    }

    static boolean areEqual(Map<?, ?> map, Object other) {
        if (other == map) return true;
        if (!(other instanceof Map) || ((Map<?, ?>) other).size() != map.size()) return false;
        try {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                if (!holds((Map<?, ?>) other, entry.getKey(), entry.getValue())) return false;
            }
            return true;
        } catch (ClassCastException | NullPointerException foreign) {
            return false;
        }
    }

    static String textOf(Map<?, ?> map) {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            Object key = entry.getKey();
            Object value = entry.getValue();
            text.add((key == map ? "(this Map)" : key) + "=" + (value == map ? "(this Map)" : value));
        }
        return text.toString();
    }

    public static class SimpleEntry<K, V> extends Pairing<K, V> implements Serializable {
        public SimpleEntry(K key, V value) {
            super(key, value);
        }

        public SimpleEntry(Map.Entry<? extends K, ? extends V> entry) {
            super(entry.getKey(), entry.getValue());
        }
    }

    public static class SimpleImmutableEntry<K, V> extends Pairing<K, V> implements Serializable {
        public SimpleImmutableEntry(K key, V value) {
            super(key, value);
        }

        public SimpleImmutableEntry(Map.Entry<? extends K, ? extends V> entry) {
            super(entry.getKey(), entry.getValue());
        }

        public V setValue(V value) {
            throw new UnsupportedOperationException();
        }
    }
}
