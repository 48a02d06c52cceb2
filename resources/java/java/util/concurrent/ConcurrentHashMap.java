package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import shufflescope.runtime.Host;

/**
 * There is one thread, so what sets this apart from HashMap is its order, its refusal of null, and that it may be
 * changed during a loop. It doubles a little sooner, and turns most of each chain round when it does.
 */
public class ConcurrentHashMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V>, Serializable {
    private static final class Link<K, V> extends AbstractMap.SimpleEntry<K, V> {
        final int hash;
        Link<K, V> next;

        Link(int hash, K key, V value, Link<K, V> next) {
            super(key, value);
            this.hash = hash;
            this.next = next;
        }
    }

    private static final class Table<K, V> {
        final Link<K, V>[] bins;
        /** Bins that Java has made into trees. New entries join them at the start. */
        final BitSet crowded = new BitSet();
        /** What took its place. A loop that began here goes on there. */
        Table<K, V> doubled;

        Table(int length) {
            bins = new Link[length];
        }
    }

    /** Null until the first entry comes. */
    private Table<K, V> table;
    private int firstLength;
    private int count;

    public ConcurrentHashMap() {}

    public ConcurrentHashMap(int capacity) {
        this(capacity, 0.75f, 1);
    }

    public ConcurrentHashMap(int capacity, float loadFactor) {
        this(capacity, loadFactor, 1);
    }

    public ConcurrentHashMap(int capacity, float loadFactor, int threads) {
        if (!(loadFactor > 0) || capacity < 0 || threads <= 0) throw new IllegalArgumentException();
        firstLength = powerOfTwoFor((int) (1.0 + Math.max(capacity, threads) / loadFactor));
    }

    public ConcurrentHashMap(Map<? extends K, ? extends V> others) {
        firstLength = 16;
        putAll(others);
    }

    public static <K> Set<K> newKeySet() {
        return Collections.newSetFromMap(new ConcurrentHashMap<K, Boolean>());
    }

    public int size() {
        return count;
    }

    public long mappingCount() {
        return count;
    }

    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    public boolean contains(Object value) {
        return containsValue(Objects.requireNonNull(value));
    }

    public V get(Object key) {
        Link<K, V> link = find(key);
        return link == null ? null : link.getValue();
    }

    public V put(K key, V value) {
        Objects.requireNonNull(value);
        int hash = hashOf(key);
        if (table == null) table = new Table<K, V>(firstLength > 0 ? firstLength : 16);
        int bin = hash & table.bins.length - 1;
        Link<K, V> link = find(key);
        V old = link == null ? null : link.setValue(value);
        Link<K, V> last = null;
        int passed = 0;
        for (Link<K, V> each = table.bins[bin]; each != null && (link == null || last != link); each = each.next) {
            last = each;
            passed++;
        }
        if (link == null && (last == null || table.crowded.get(bin))) {
            table.bins[bin] = new Link<K, V>(hash, key, value, table.bins[bin]);
        } else if (link == null) {
            last.next = new Link<K, V>(hash, key, value, null);
        }
        if (passed >= 8 && !table.crowded.get(bin)) {
            if (table.bins.length < 64) {
                makeRoomFor(table.bins.length * 2);
            } else {
                table.crowded.set(bin);
            }
        }
        if (link == null && ++count >= limit()) enlarge();
        return old;
    }

    public void putAll(Map<? extends K, ? extends V> others) {
        makeRoomFor(others.size());
        super.putAll(others);
    }

    public V remove(Object key) {
        Link<K, V> link = find(key);
        if (link == null) return null;
        int bin = link.hash & table.bins.length - 1;
        count--;
        if (table.crowded.get(bin)) Host.refuse("ConcurrentHashMap.remove among more than 8 keys whose hashes collide");
        if (table.bins[bin] == link) {
            table.bins[bin] = link.next;
        } else {
            Link<K, V> before = table.bins[bin];
            while (before.next != link) before = before.next;
            before.next = link.next;
        }
        return link.getValue();
    }

    public void clear() {
        for (int bin = 0; table != null && bin < table.bins.length; bin++) table.bins[bin] = null;
        if (table != null) table.crowded.clear();
        count = 0;
    }

    public Enumeration<K> keys() {
        return Collections.enumeration(keySet());
    }

    public Enumeration<V> elements() {
        return Collections.enumeration(values());
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new AbstractSet<Map.Entry<K, V>>() {
            public Iterator<Map.Entry<K, V>> iterator() {
                return new Walk();
            }
            public int size() {
                return count;
            }
        };
    }

    private static int powerOfTwoFor(int capacity) {
        return Integer.highestOneBit(Math.min(capacity, 1 << 30) * 2 - 1);
    }

    private static int hashOf(Object key) {
        int code = key.hashCode();
        return code ^ code >>> 16;
    }

    private int limit() {
        return table.bins.length - table.bins.length / 4;
    }

    private Link<K, V> find(Object key) {
        int hash = hashOf(key);
        Link<K, V> link = table == null ? null : table.bins[hash & table.bins.length - 1];
        while (link != null && !(link.hash == hash && (link.getKey() == key || key.equals(link.getKey()))))
            link = link.next;
        return link;
    }

    private void makeRoomFor(int entries) {
        int wanted = powerOfTwoFor(entries + entries / 2 + 1);
        if (table == null) table = new Table<K, V>(Math.max(firstLength, wanted));
        while (wanted > limit()) enlarge();
    }

    private void enlarge() {
        Table<K, V> old = table;
        table = new Table<K, V>(old.bins.length * 2);
        old.doubled = table;
        for (int bin = 0; bin < old.bins.length; bin++) {
            if (old.crowded.get(bin)) {
                moveInOrder(old.bins[bin]);
            } else if (old.bins[bin] != null) {
                moveTurned(old.bins[bin], old.bins.length);
            }
        }
    }

    /** The end of the chain that stays together moves as it is. Copies of the others go before it, one by one. */
    private void moveTurned(Link<K, V> chain, int partingBit) {
        Link<K, V> tail = chain;
        for (Link<K, V> link = chain; link != null; link = link.next) {
            if (((link.hash ^ tail.hash) & partingBit) != 0) tail = link;
        }
        table.bins[tail.hash & table.bins.length - 1] = tail;
        for (Link<K, V> link = chain; link != tail; link = link.next) prependCopy(link);
    }

    private void moveInOrder(Link<K, V> chain) {
        Deque<Link<K, V>> backwards = new ArrayDeque<>();
        for (Link<K, V> link = chain; link != null; link = link.next) backwards.push(link);
        for (Link<K, V> link : backwards) {
            int bin = prependCopy(link);
            int length = 0;
            for (Link<K, V> each = table.bins[bin]; each != null; each = each.next) length++;
            table.crowded.set(bin, length > 6);
        }
    }

    private int prependCopy(Link<K, V> link) {
        int bin = link.hash & table.bins.length - 1;
        table.bins[bin] = new Link<K, V>(link.hash, link.getKey(), link.getValue(), table.bins[bin]);
        return bin;
    }

    private final class Walk implements Iterator<Map.Entry<K, V>> {
        private final Table<K, V> start = table;
        /** The bins that one bin of the first table has become, and that are still to be walked. */
        private final Deque<Map.Entry<Table<K, V>, Integer>> parts = new ArrayDeque<>();
        private int nextBin;
        private Link<K, V> coming = firstOfNextChain();
        private K given;

        public boolean hasNext() {
            return coming != null;
        }

        public Map.Entry<K, V> next() {
            if (coming == null) throw new NoSuchElementException();
            given = coming.getKey();
            V value = coming.getValue();
            coming = coming.next != null ? coming.next : firstOfNextChain();
            return new AbstractMap.SimpleEntry<K, V>(given, value) {
                public V setValue(V newValue) {
                    put(getKey(), newValue);
                    return super.setValue(newValue);
                }
            };
        }

        public void remove() {
            if (given == null) throw new IllegalStateException();
            ConcurrentHashMap.this.remove(given);
            given = null;
        }

        private Link<K, V> firstOfNextChain() {
            while (!parts.isEmpty() || start != null && nextBin < start.bins.length) {
                Table<K, V> in = parts.isEmpty() ? start : parts.peek().getKey();
                int bin = parts.isEmpty() ? nextBin++ : parts.pop().getValue();
                for (; in.doubled != null; in = in.doubled) parts.push(Map.entry(in.doubled, bin + in.bins.length));
                if (in.bins[bin] != null) return in.bins[bin];
            }
            return null;
        }
    }
}
