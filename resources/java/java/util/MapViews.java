package java.util;

/** A map seen as a collection. A view holds nothing: what is removed from it is removed from the map. */
final class MapViews {
    private MapViews() {}

    abstract static class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> {
        private final Map<K, V> map;

        Entries(Map<K, V> map) {
            this.map = map;
        }

        public int size() {
            return map.size();
        }

        public void clear() {
            map.clear();
        }

        public boolean contains(Object entry) {
            return entry instanceof Map.Entry
                    && AbstractMap.holds(map, ((Map.Entry<?, ?>) entry).getKey(), ((Map.Entry<?, ?>) entry).getValue());
        }

        public boolean remove(Object entry) {
            if (!contains(entry)) return false;
            map.remove(((Map.Entry<?, ?>) entry).getKey());
            return true;
        }
    }

    static class Keys<K, V> extends AbstractSet<K> {
        private final Map<K, V> map;

        Keys(Map<K, V> map) {
            this.map = map;
        }

        public Iterator<K> iterator() {
            return new Halves<K>(map.entrySet().iterator(), true);
        }

        public int size() {
            return map.size();
        }

        public void clear() {
            map.clear();
        }

        public boolean contains(Object key) {
            return map.containsKey(key);
        }

        public boolean remove(Object key) {
            int before = map.size();
            map.remove(key);
            return map.size() != before;
        }
    }

    static final class Values<K, V> extends AbstractCollection<V> {
        private final Map<K, V> map;

        Values(Map<K, V> map) {
            this.map = map;
        }

        public Iterator<V> iterator() {
            return new Halves<V>(map.entrySet().iterator(), false);
        }

        public int size() {
            return map.size();
        }

        public void clear() {
            map.clear();
        }

        public boolean contains(Object value) {
            return map.containsValue(value);
        }
    }

    /** The key or the value of each entry. */
    static final class Halves<T> implements Iterator<T> {
        private final Iterator<? extends Map.Entry<?, ?>> entries;
        private final boolean givesKeys;

        Halves(Iterator<? extends Map.Entry<?, ?>> entries, boolean givesKeys) {
            this.entries = entries;
            this.givesKeys = givesKeys;
        }

        public boolean hasNext() {
            return entries.hasNext();
        }

        public T next() {
            Map.Entry<?, ?> entry = entries.next();
            return (T) (givesKeys ? entry.getKey() : entry.getValue());
        }

        public void remove() {
            entries.remove();
        }
    }
}
