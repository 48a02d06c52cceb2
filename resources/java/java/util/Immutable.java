package java.util;

/**
 * What List.of, Set.of and Map.of make. They take no null, not even as a question. On Java the order of such a set or
 * map changes from run to run; here it is the order of the arguments.
 */
final class Immutable {
    private Immutable() {}

    static <E> Set<E> setOf(Collection<? extends E> elements) {
        Set<E> set = new LinkedHashSet<>();
        for (E each : elements) {
            if (!set.add(Objects.requireNonNull(each)))
                throw new IllegalArgumentException("duplicate element: " + each);
        }
        return new ReadOnly.OfSet<E>(set) {
            public boolean contains(Object element) {
                return super.contains(Objects.requireNonNull(element));
            }
        };
    }

    static <K, V> Map<K, V> mapOf(Object... keysAndValues) {
        List<Map.Entry<K, V>> entries = new ArrayList<>();
        for (int i = 0; i < keysAndValues.length; i += 2)
            entries.add(new Pairing<K, V>((K) keysAndValues[i], (V) keysAndValues[i + 1]));
        return mapOfEntries(entries);
    }

    static <K, V> Map<K, V> mapOfEntries(Collection<? extends Map.Entry<? extends K, ? extends V>> entries) {
        Map<K, V> map = new LinkedHashMap<>();
        for (Map.Entry<? extends K, ? extends V> entry : entries) {
            K key = Objects.requireNonNull(entry.getKey());
            if (map.put(key, Objects.requireNonNull(entry.getValue())) != null)
                throw new IllegalArgumentException("duplicate key: " + key);
        }
        return new ReadOnly.OfMap<K, V>(map) {
            public boolean containsKey(Object key) {
                return get(key) != null;
            }
            public V get(Object key) {
                return super.get(Objects.requireNonNull(key));
            }
        };
    }

    static final class OfList<E> extends ReadOnly.OfList<E> implements RandomAccess {
        OfList(Object[] elements) {
            super(Arrays.asList((E[]) elements));
            for (Object each : elements) Objects.requireNonNull(each);
        }

        public E get(int index) {
            // Java keeps one or two elements without an array, and words the mistake differently.
            if ((size() == 1 || size() == 2) && (index < 0 || index >= size()))
                throw new IndexOutOfBoundsException("Index: " + index + " Size: " + size());
            return super.get(index);
        }

        public boolean contains(Object element) {
            return indexOf(element) >= 0;
        }

        public int indexOf(Object element) {
            return super.indexOf(Objects.requireNonNull(element));
        }
    }

    static final class OfEntry<K, V> extends Pairing<K, V> {
        OfEntry(K key, V value) {
            super(Objects.requireNonNull(key), Objects.requireNonNull(value));
        }

        public V setValue(V value) {
            throw new UnsupportedOperationException("not supported");
        }
    }
}
