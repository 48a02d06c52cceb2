package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A table of bins, each a chain of the entries whose hashes end in the same bits. Programs print maps, so the order of
 * a walk must be Java's: bin by bin, and along each chain. That order depends on when the table doubles, on which end
 * of a chain an entry joins, and on what happens to a crowded bin (see CrowdedBin).
 */
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    private static final int MOST_BINS = 1 << 30;
    private static final int LONGEST_PLAIN_CHAIN = 8;
    private static final int FEWEST_BINS_WITH_TREES = 64;

    static class Link<K, V> extends Pairing<K, V> {
        final int hash;
        Link<K, V> next;

        Link(int hash, K key, V value) {
            super(key, value);
            this.hash = hash;
        }
    }

    private final float loadFactor;
    /** Null until the first entry comes. */
    private Link<K, V>[] bins;
    /** Beside bins; null until one is crowded. */
    private CrowdedBin<K, V>[] crowds;
    /**
     * The most entries before the table doubles. While there is no table, the length it will have, or 0 for the usual.
     */
    private int limit;
    int count;
    int modCount;

    public HashMap() {
        loadFactor = 0.75f;
    }

    public HashMap(int capacity) {
        this(capacity, 0.75f);
    }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        limit = powerOfTwoFor(capacity);
    }

    public HashMap(Map<? extends K, ? extends V> others) {
        this();
        copyFrom(others, false);
    }

    public int size() {
        return count;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    public V get(Object key) {
        Link<K, V> link = find(key);
        return link == null ? null : used(link).value;
    }

    public V getOrDefault(Object key, V fallback) {
        Link<K, V> link = find(key);
        return link == null ? fallback : used(link).value;
    }

    public V put(K key, V value) {
        return put(key, value, true, true);
    }

    public V putIfAbsent(K key, V value) {
        return put(key, value, false, true);
    }

    public void putAll(Map<? extends K, ? extends V> others) {
        copyFrom(others, true);
    }

    public V remove(Object key) {
        Link<K, V> link = find(key);
        if (link == null) return null;
        unlink(link, true);
        return link.value;
    }

    public boolean remove(Object key, Object value) {
        Link<K, V> link = find(key);
        if (link == null || !Objects.equals(value, link.value)) return false;
        unlink(link, true);
        return true;
    }

    public V replace(K key, V value) {
        Link<K, V> link = find(key);
        return link == null ? null : used(link).setValue(value);
    }

    public boolean replace(K key, V expected, V value) {
        Link<K, V> link = find(key);
        if (link == null || !Objects.equals(link.value, expected)) return false;
        used(link).value = value;
        return true;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        Link<K, V> link = findToCompute(key);
        if (link != null && link.value != null) return used(link).value;
        int expected = modCount;
        V value = make.apply(key);
        return settle(value == null ? null : link, key, value, expected);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        Link<K, V> link = find(key);
        if (link == null || link.value == null) return null;
        int expected = modCount;
        return settle(link, key, change.apply(key, link.value), expected);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        Link<K, V> link = findToCompute(key);
        int expected = modCount;
        return settle(link, key, change.apply(key, valueOf(link)), expected);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> join) {
        Objects.requireNonNull(value);
        Link<K, V> link = findToCompute(key);
        int expected = modCount;
        if (link != null && link.value != null) value = join.apply(link.value, value);
        return settle(link, key, value, expected);
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        int expected = modCount;
        for (Link<K, V> link = after(null); link != null; link = after(link)) action.accept(link.key, link.value);
        checkUnchanged(expected);
    }

    public void clear() {
        if (count > 0) Arrays.fill(bins, null);
        crowds = null;
        count = 0;
        modCount++;
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapViews.Entries<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() {
                return new Walk();
            }
        };
    }

    public Object clone() {
        HashMap<K, V> copy = (HashMap<K, V>) shallowCopy();
        copy.forget();
        copy.copyFrom(this, false);
        return copy;
    }

    // LinkedHashMap overrides the next six, to keep an order of its own.

    void forget() {
        bins = null;
        crowds = null;
        limit = 0;
        count = 0;
    }

    Link<K, V> newLink(int hash, K key, V value) {
        return new Link<K, V>(hash, key, value);
    }

    Link<K, V> used(Link<K, V> link) {
        return link;
    }

    void grew() {}

    /** The entry that a walk meets next. Null stands for both ends. */
    Link<K, V> after(Link<K, V> link) {
        if (link != null && link.next != null) return link.next;
        if (count == 0) return null;
        for (int bin = link == null ? 0 : (link.hash & bins.length - 1) + 1; bin < bins.length; bin++) {
            if (bins[bin] != null) return bins[bin];
        }
        return null;
    }

    /** A walk that is under way must not have its chain rearranged. */
    void unlink(Link<K, V> link, boolean mayRearrange) {
        int bin = link.hash & bins.length - 1;
        bins[bin] = CrowdedBin.without(bins[bin], link);
        if (isCrowded(bin)) {
            if (bins[bin] == null || mayRearrange && crowds[bin].isSparse()) {
                crowds[bin] = null;
            } else {
                crowds[bin].remove(link);
                if (mayRearrange) bins[bin] = crowds[bin].rootFirst(bins[bin]);
            }
        }
        count--;
        modCount++;
    }

    void copyFrom(Map<? extends K, ? extends V> others, boolean isNews) {
        int added = others.size();
        if (added == 0) return;
        if (bins == null) {
            int wanted = (int) (added / loadFactor + 1);
            if (wanted > limit) limit = powerOfTwoFor(wanted);
        }
        while (bins != null && added > limit) enlarge();
        for (Map.Entry<? extends K, ? extends V> entry : others.entrySet())
            put(entry.getKey(), entry.getValue(), true, isNews);
    }

    private static int powerOfTwoFor(int capacity) {
        int power = 1;
        while (power < capacity && power < MOST_BINS) power *= 2;
        return power;
    }

    /** Only the low bits choose a bin, so the high ones are folded into them. */
    private static int hashOf(Object key) {
        int code = key == null ? 0 : key.hashCode();
        return code ^ code >>> 16;
    }

    private Link<K, V> find(Object key) {
        return bins == null ? null : find(hashOf(key), key);
    }

    private Link<K, V> find(int hash, Object key) {
        Link<K, V> link = bins[hash & bins.length - 1];
        while (link != null && !(link.hash == hash && (link.key == key || key != null && key.equals(link.key))))
            link = link.next;
        return link;
    }

    /** put adds at the end of a chain, and enlarges the table afterwards. */
    private V put(K key, V value, boolean overwrites, boolean isNews) {
        int hash = hashOf(key);
        if (bins == null) enlarge();
        Link<K, V> link = find(hash, key);
        if (link != null) {
            V old = used(link).value;
            if (overwrites || old == null) link.value = value;
            return old;
        }
        add(newLink(hash, key, value), false);
        if (count > limit) enlarge();
        if (isNews) grew();
        return null;
    }

    /** compute and merge enlarge the table beforehand, and add at the start of a chain. */
    private Link<K, V> findToCompute(K key) {
        if (bins == null || count > limit) enlarge();
        return find(key);
    }

    private V settle(Link<K, V> link, K key, V value, int expectedModCount) {
        checkUnchanged(expectedModCount);
        if (value == null) {
            if (link != null) unlink(link, true);
        } else if (link != null) {
            used(link).value = value;
        } else {
            add(newLink(hashOf(key), key, value), true);
            grew();
        }
        return value;
    }

    private void add(Link<K, V> link, boolean atStart) {
        int bin = link.hash & bins.length - 1;
        Link<K, V> last = bins[bin];
        count++;
        modCount++;
        if (last == null) {
            bins[bin] = link;
            return;
        }
        if (isCrowded(bin)) {
            bins[bin] = crowds[bin].add(bins[bin], link);
            return;
        }
        int length = 2;
        for (; last.next != null; last = last.next) length++;
        if (atStart) {
            link.next = bins[bin];
            bins[bin] = link;
        } else {
            last.next = link;
        }
        if (length < (atStart ? LONGEST_PLAIN_CHAIN : LONGEST_PLAIN_CHAIN + 1)) return;
        if (bins.length < FEWEST_BINS_WITH_TREES) {
            enlarge();
        } else {
            crowd(bin, new CrowdedBin<K, V>(bins[bin]));
            bins[bin] = crowds[bin].rootFirst(bins[bin]);
        }
    }

    private boolean isCrowded(int bin) {
        return crowds != null && crowds[bin] != null;
    }

    private void crowd(int bin, CrowdedBin<K, V> crowd) {
        if (crowds == null) crowds = new CrowdedBin[bins.length];
        crowds[bin] = crowd;
    }

    /** Each chain parts into two by one more bit of the hash, and both keep their order. */
    private void enlarge() {
        Link<K, V>[] old = bins;
        CrowdedBin<K, V>[] oldCrowds = crowds;
        int length = old != null ? old.length * 2 : limit > 0 ? limit : 16;
        limit = old != null && old.length >= 16 && limit > 0 ? limit * 2 : (int) (length * loadFactor);
        bins = new Link[length];
        crowds = null;
        for (int bin = 0; old != null && bin < old.length; bin++) {
            Link<K, V> lowEnd = null;
            Link<K, V> highEnd = null;
            for (Link<K, V> link = old[bin], next; link != null; link = next) {
                next = link.next;
                link.next = null;
                if ((link.hash & old.length) == 0) {
                    lowEnd = append(lowEnd, link);
                } else {
                    highEnd = append(highEnd, link);
                }
            }
            if (oldCrowds != null && oldCrowds[bin] != null) {
                CrowdedBin<K, V> unparted = lowEnd == null || highEnd == null ? oldCrowds[bin] : null;
                keepIfCrowded(bin, unparted);
                keepIfCrowded(bin + old.length, unparted);
            }
        }
    }

    private Link<K, V> append(Link<K, V> end, Link<K, V> link) {
        if (end == null) {
            bins[link.hash & bins.length - 1] = link;
        } else {
            end.next = link;
        }
        return link;
    }

    private void keepIfCrowded(int bin, CrowdedBin<K, V> unparted) {
        int length = 0;
        for (Link<K, V> link = bins[bin]; link != null; link = link.next) length++;
        if (length < LONGEST_PLAIN_CHAIN - 1) return;
        crowd(bin, unparted != null ? unparted : new CrowdedBin<K, V>(bins[bin]));
        if (unparted == null) bins[bin] = crowds[bin].rootFirst(bins[bin]);
    }

    private void checkUnchanged(int expectedModCount) {
        if (modCount != expectedModCount) throw new ConcurrentModificationException();
    }

    private final class Walk implements Iterator<Map.Entry<K, V>> {
        private Link<K, V> coming = after(null);
        private Link<K, V> given;
        private int expectedModCount = modCount;

        public boolean hasNext() {
            return coming != null;
        }

        public Map.Entry<K, V> next() {
            checkUnchanged(expectedModCount);
            if (coming == null) throw new NoSuchElementException();
            given = coming;
            coming = after(given);
            return given;
        }

        public void remove() {
            if (given == null) throw new IllegalStateException();
            checkUnchanged(expectedModCount);
            unlink(given, false);
            given = null;
            expectedModCount = modCount;
        }
    }
}
