package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Students give this comparators that never say 0, to keep equal counts apart. What such a map finds and loses depends
 * on the shape of its tree, so the shape is Java's, and the comparator is asked the same questions in the same order.
 */
public class TreeMap<K, V> extends TreeNavigation<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    /** Null for the natural order. */
    private final Comparator<? super K> order;
    private RedBlackTree<K, V> tree = new RedBlackTree<>();
    private int count;
    int modCount;

    public TreeMap() {
        order = null;
    }

    public TreeMap(Comparator<? super K> order) {
        this.order = order;
    }

    public TreeMap(Map<? extends K, ? extends V> others) {
        order = null;
        putAll(others);
    }

    public TreeMap(SortedMap<K, ? extends V> others) {
        order = others.comparator();
        buildFrom(others.entrySet());
    }

    public Comparator<? super K> comparator() {
        return order;
    }

    public int size() {
        return count;
    }

    public boolean containsKey(Object key) {
        return new Place(key).node != null;
    }

    public V get(Object key) {
        return valueOf(new Place(key).node);
    }

    public V put(K key, V value) {
        Place place = new Place(key);
        if (place.node != null) return place.node.setValue(value);
        place.fill(value);
        return null;
    }

    public V putIfAbsent(K key, V value) {
        Place place = new Place(key);
        V old = valueOf(place.node);
        if (old == null) place.fill(value);
        return old;
    }

    public void putAll(Map<? extends K, ? extends V> others) {
        if (count == 0 && others instanceof SortedMap
                && Objects.equals(order, ((SortedMap<?, ?>) others).comparator())) {
            buildFrom(others.entrySet());
        } else {
            super.putAll(others);
        }
    }

    public V remove(Object key) {
        Place place = new Place(key);
        V old = valueOf(place.node);
        place.settle(null);
        return old;
    }

    public V replace(K key, V value) {
        Place place = new Place(key);
        return place.node == null ? null : place.node.setValue(value);
    }

    public boolean replace(K key, V expected, V value) {
        Place place = new Place(key);
        if (place.node == null || !Objects.equals(expected, place.node.value)) return false;
        place.node.value = value;
        return true;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        Place place = new Place(key);
        V value = valueOf(place.node);
        if (value == null && (value = make.apply(key)) != null) place.fill(value);
        return value;
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        Place place = new Place(key);
        V old = valueOf(place.node);
        return old == null ? null : place.settle(change.apply(key, old));
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        Place place = new Place(key);
        return place.settle(change.apply(key, valueOf(place.node)));
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> join) {
        Objects.requireNonNull(value);
        Place place = new Place(key);
        V old = valueOf(place.node);
        return place.settle(old == null ? value : join.apply(old, value));
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        int expected = modCount;
        for (RedBlackTree.Node<K, V> node = end(false); node != null; node = node.neighbour(true)) {
            action.accept(node.key, node.value);
            checkUnchanged(expected);
        }
    }

    public void clear() {
        tree.root = null;
        count = 0;
        modCount++;
    }

    public Object clone() {
        TreeMap<K, V> copy = (TreeMap<K, V>) shallowCopy();
        copy.tree = new RedBlackTree<>();
        copy.buildFrom(entrySet());
        return copy;
    }

    int compare(Object a, Object b) {
        return order == null ? ((Comparable<Object>) a).compareTo(b) : order.compare((K) a, (K) b);
    }

    RedBlackTree.Node<K, V> end(boolean side) {
        return tree.root == null ? null : tree.root.outermost(side);
    }

    RedBlackTree.Node<K, V> nearest(K key, boolean side, boolean mayTie) {
        RedBlackTree.Node<K, V> best = null;
        for (RedBlackTree.Node<K, V> node = tree.root; node != null;) {
            int sign = compare(key, node.key);
            if (sign == 0 && mayTie) return node;
            boolean isBeyond = side ? sign < 0 : sign > 0;
            if (isBeyond) best = node;
            node = node.child(side != isBeyond);
        }
        return best;
    }

    void delete(RedBlackTree.Node<K, V> node) {
        tree.delete(node);
        count--;
        modCount++;
    }

    TreeRange<K, V> range() {
        return new TreeRange<K, V>(this, null, null, false);
    }

    void checkUnchanged(int expectedModCount) {
        if (modCount != expectedModCount) throw new ConcurrentModificationException();
    }

    /** Entries that are in order already make a tree without any comparison. Only an incomplete lowest level is red. */
    void buildFrom(Collection<? extends Map.Entry<? extends K, ? extends V>> sorted) {
        Object[] entries = sorted.toArray();
        count = entries.length;
        modCount++;
        tree.root = build(entries, 0, count - 1, 31 - Integer.numberOfLeadingZeros(count + 1));
    }

    private RedBlackTree.Node<K, V> build(Object[] entries, int first, int last, int blackLevels) {
        if (first > last) return null;
        int middle = (first + last) >>> 1;
        Map.Entry<K, V> entry = (Map.Entry<K, V>) entries[middle];
        RedBlackTree.Node<K, V> node = new RedBlackTree.Node<K, V>(entry.getKey(), entry.getValue());
        node.isRed = blackLevels == 0;
        node.adopt(false, build(entries, first, middle - 1, blackLevels - 1));
        node.adopt(true, build(entries, middle + 1, last, blackLevels - 1));
        return node;
    }

    /** Where a key is, or where it would go. */
    private final class Place {
        private final K key;
        private final int expectedModCount = modCount;
        private RedBlackTree.Node<K, V> parent;
        private boolean side;
        /** Null if the key is not there. */
        RedBlackTree.Node<K, V> node = tree.root;

        Place(Object key) {
            this.key = (K) key;
            if (order == null) Objects.requireNonNull((Comparable<?>) key);
            while (node != null) {
                int sign = compare(key, node.key);
                if (sign == 0) return;
                parent = node;
                side = sign > 0;
                node = side ? node.right : node.left;
            }
        }

        void fill(V value) {
            checkUnchanged(expectedModCount);
            if (node != null) {
                node.value = value;
                return;
            }
            // The first key meets itself, so that one which cannot be compared fails at once.
            if (parent == null) compare(key, key);
            tree.insert(new RedBlackTree.Node<K, V>(key, value), parent, side);
            count++;
            modCount++;
        }

        /** Null removes the key. */
        V settle(V value) {
            checkUnchanged(expectedModCount);
            if (value != null) {
                fill(value);
            } else if (node != null) {
                delete(node);
            }
            return value;
        }
    }
}
