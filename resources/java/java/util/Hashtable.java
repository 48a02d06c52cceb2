package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;

/**
 * Its order is not HashMap's: the table has an odd length, an entry joins the start of its chain, and a walk begins at
 * the last bin.
 */
public class Hashtable<K, V> extends Dictionary<K, V> implements Map<K, V>, Cloneable, Serializable {
    private final float loadFactor;
    private HashMap.Link<K, V>[] bins;
    private int count;
    private int modCount;

    public Hashtable() {
        this(11);
    }

    public Hashtable(int capacity) {
        this(capacity, 0.75f);
    }

    public Hashtable(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal Load: " + loadFactor);
        this.loadFactor = loadFactor;
        bins = new HashMap.Link[Math.max(capacity, 1)];
    }

    public Hashtable(Map<? extends K, ? extends V> others) {
        this(Math.max(2 * others.size(), 11));
        putAll(others);
    }

    public int size() {
        return count;
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    public boolean containsValue(Object value) {
        return contains(value);
    }

    public boolean contains(Object value) {
        Objects.requireNonNull(value);
        for (V each : values()) {
            if (each.equals(value)) return true;
        }
        return false;
    }

    public V get(Object key) {
        return AbstractMap.valueOf(find(key));
    }

    public V put(K key, V value) {
        Objects.requireNonNull(value);
        HashMap.Link<K, V> link = find(key);
        if (link != null) return link.setValue(value);
        if (count >= (int) (bins.length * loadFactor)) rehash();
        link(new HashMap.Link<K, V>(key.hashCode(), key, value));
        count++;
        modCount++;
        return null;
    }

    public void putAll(Map<? extends K, ? extends V> others) {
        for (Map.Entry<? extends K, ? extends V> entry : others.entrySet()) put(entry.getKey(), entry.getValue());
    }

    public V remove(Object key) {
        HashMap.Link<K, V> link = find(key);
        if (link != null) unlink(link);
        return AbstractMap.valueOf(link);
    }

    public void clear() {
        Arrays.fill(bins, null);
        count = 0;
        modCount++;
    }

    public Set<K> keySet() {
        return new MapViews.Keys<K, V>(this);
    }

    public Collection<V> values() {
        return new MapViews.Values<K, V>(this);
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapViews.Entries<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() {
                return new Walk(true);
            }
        };
    }

    public Enumeration<K> keys() {
        return enumerate(true);
    }

    public Enumeration<V> elements() {
        return enumerate(false);
    }

    /** Unlike the other walks, this begins at the first bin. */
    public void forEach(BiConsumer<? super K, ? super V> action) {
        int expected = modCount;
        for (HashMap.Link<K, V> link : bins) {
            for (; link != null; link = link.next) {
                action.accept(link.key, link.value);
                checkUnchanged(expected);
            }
        }
    }

    public boolean equals(Object other) {
        return AbstractMap.areEqual(this, other);
    }

    public int hashCode() {
        return entrySet().hashCode();
    }

    public String toString() {
        return AbstractMap.textOf(this);
    }

    public Object clone() {
        try {
            Hashtable<K, V> copy = (Hashtable<K, V>) super.clone();
            copy.bins = new HashMap.Link[bins.length];
            for (int bin = 0; bin < bins.length; bin++) copy.linkCopies(bins[bin]);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    protected void rehash() {
        HashMap.Link<K, V>[] old = bins;
        bins = new HashMap.Link[2 * old.length + 1];
        modCount++;
        for (int bin = old.length - 1; bin >= 0; bin--) {
            for (HashMap.Link<K, V> link = old[bin], next; link != null; link = next) {
                next = link.next;
                link(link);
            }
        }
    }

    private int binOf(int hash) {
        return (hash & Integer.MAX_VALUE) % bins.length;
    }

    private HashMap.Link<K, V> find(Object key) {
        int hash = key.hashCode();
        HashMap.Link<K, V> link = bins[binOf(hash)];
        while (link != null && !(link.hash == hash && link.key.equals(key))) link = link.next;
        return link;
    }

    private void link(HashMap.Link<K, V> link) {
        link.next = bins[binOf(link.hash)];
        bins[binOf(link.hash)] = link;
    }

    private void linkCopies(HashMap.Link<K, V> chain) {
        if (chain == null) return;
        linkCopies(chain.next);
        link(new HashMap.Link<K, V>(chain.hash, chain.key, chain.value));
    }

    private void unlink(HashMap.Link<K, V> link) {
        bins[binOf(link.hash)] = CrowdedBin.without(bins[binOf(link.hash)], link);
        count--;
        modCount++;
    }

    private void checkUnchanged(int expectedModCount) {
        if (modCount != expectedModCount) throw new ConcurrentModificationException();
    }

    private <T> Enumeration<T> enumerate(boolean givesKeys) {
        Iterator<T> each = new MapViews.Halves<T>(new Walk(false), givesKeys);
        return new Enumeration<T>() {
            public boolean hasMoreElements() {
                return each.hasNext();
            }
            public T nextElement() {
                return each.next();
            }
        };
    }

    private final class Walk implements Iterator<Map.Entry<K, V>> {
        private final HashMap.Link<K, V>[] table = bins;
        private final boolean noticesChanges;
        private int bin = count == 0 ? 0 : bins.length;
        private HashMap.Link<K, V> coming;
        private HashMap.Link<K, V> given;
        private int expectedModCount = modCount;

        Walk(boolean noticesChanges) {
            this.noticesChanges = noticesChanges;
        }

        public boolean hasNext() {
            while (coming == null && bin > 0) coming = table[--bin];
            return coming != null;
        }

        public Map.Entry<K, V> next() {
            if (noticesChanges) checkUnchanged(expectedModCount);
            if (!hasNext()) throw new NoSuchElementException("Hashtable Enumerator");
            given = coming;
            coming = given.next;
            return given;
        }

        public void remove() {
            if (given == null) throw new IllegalStateException("Hashtable Enumerator");
            checkUnchanged(expectedModCount);
            unlink(given);
            given = null;
            expectedModCount = modCount;
        }
    }
}
