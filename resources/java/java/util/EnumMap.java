package java.util;

import java.io.Serializable;

/** Its keys come in the order of their declaration, and it may be changed during a loop. */
public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Serializable, Cloneable {
    private final Class<K> keyType;
    private final TreeMap<K, V> entries = new TreeMap<>();

    public EnumMap(Class<K> keyType) {
        this.keyType = Objects.requireNonNull(keyType);
    }

    public EnumMap(Map<K, ? extends V> others) {
        if (!(others instanceof EnumMap) && others.isEmpty())
            throw new IllegalArgumentException("Specified map is empty");
        keyType = others instanceof EnumMap ? ((EnumMap<K, ?>) others).keyType
                                            : others.keySet().iterator().next().getDeclaringClass();
        putAll(others);
    }

    public int size() {
        return entries.size();
    }

    public boolean containsKey(Object key) {
        return keyType.isInstance(key) && entries.containsKey(key);
    }

    public V get(Object key) {
        return keyType.isInstance(key) ? entries.get(key) : null;
    }

    public V put(K key, V value) {
        if (key.getDeclaringClass() != keyType) throw new ClassCastException(key.getClass() + " != " + keyType);
        return entries.put(key, value);
    }

    public V remove(Object key) {
        return keyType.isInstance(key) ? entries.remove(key) : null;
    }

    public void clear() {
        entries.clear();
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapViews.Entries<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() {
                return new Walk();
            }
        };
    }

    public EnumMap<K, V> clone() {
        return new EnumMap<K, V>(this);
    }

    private final class Walk implements Iterator<Map.Entry<K, V>> {
        private K given;
        private boolean canRemove;

        public boolean hasNext() {
            return coming() != null;
        }

        public Map.Entry<K, V> next() {
            Map.Entry<K, V> entry = AbstractQueue.present(coming());
            given = entry.getKey();
            canRemove = true;
            return new Pairing<K, V>(given, entry.getValue()) {
                public V setValue(V value) {
                    entries.put(getKey(), value);
                    return super.setValue(value);
                }
            };
        }

        public void remove() {
            if (!canRemove) throw new IllegalStateException();
            entries.remove(given);
            canRemove = false;
        }

        private Map.Entry<K, V> coming() {
            return given == null ? entries.firstEntry() : entries.higherEntry(given);
        }
    }
}
