package java.util;

import java.io.Serializable;

/** A live view of the keys of a TreeMap between two bounds, in either direction. */
final class TreeRange<K, V> extends TreeNavigation<K, V> implements Serializable {
    static final class Bound<K> {
        final K key;
        final boolean isIncluded;

        Bound(K key, boolean isIncluded) {
            this.key = key;
            this.isIncluded = isIncluded;
        }
    }

    private final TreeMap<K, V> map;
    /** In the map's own direction. Null where the range is open. */
    private final Bound<K> low;
    private final Bound<K> high;
    private final boolean isReversed;

    TreeRange(TreeMap<K, V> map, Bound<K> low, Bound<K> high, boolean isReversed) {
        this.map = map;
        this.low = low;
        this.high = high;
        this.isReversed = isReversed;
        if (low != null && high != null) {
            if (map.compare(low.key, high.key) > 0) throw new IllegalArgumentException("fromKey > toKey");
        } else if (low != null || high != null) {
            K key = (low != null ? low : high).key;
            map.compare(key, key);
        }
    }

    public Comparator<? super K> comparator() {
        return isReversed ? Collections.reverseOrder(map.comparator()) : map.comparator();
    }

    public int size() {
        if (low == null && high == null) return map.size();
        int count = 0;
        for (Iterator<?> each = walk(); each.hasNext(); each.next()) count++;
        return count;
    }

    public boolean isEmpty() {
        return outermost(false) == null;
    }

    public boolean containsKey(Object key) {
        return covers(key) && map.containsKey(key);
    }

    public V get(Object key) {
        return covers(key) ? map.get(key) : null;
    }

    public V put(K key, V value) {
        if (!covers(key)) throw new IllegalArgumentException("key out of range");
        return map.put(key, value);
    }

    public V remove(Object key) {
        return covers(key) ? map.remove(key) : null;
    }

    public void clear() {
        for (Iterator<?> each = walk(); each.hasNext(); each.remove()) each.next();
    }

    RedBlackTree.Node<K, V> end(boolean side) {
        return outermost(side != isReversed);
    }

    RedBlackTree.Node<K, V> nearest(K key, boolean side, boolean mayTie) {
        boolean way = side != isReversed;
        return isPast(key, !way) ? outermost(!way) : unlessPast(map.nearest(key, way, mayTie), way);
    }

    void delete(RedBlackTree.Node<K, V> node) {
        map.delete(node);
    }

    TreeRange<K, V> range() {
        return this;
    }

    TreeRange<K, V> reversed() {
        return new TreeRange<K, V>(map, low, high, !isReversed);
    }

    /** A null bound stays as it is. */
    TreeRange<K, V> narrowed(Bound<K> from, Bound<K> to) {
        if (from != null && !admits(from)) throw new IllegalArgumentException("fromKey out of range");
        if (to != null && !admits(to)) throw new IllegalArgumentException("toKey out of range");
        Bound<K> newLow = isReversed ? to : from;
        Bound<K> newHigh = isReversed ? from : to;
        return new TreeRange<K, V>(map, newLow != null ? newLow : low, newHigh != null ? newHigh : high, isReversed);
    }

    Iterator<Map.Entry<K, V>> walk() {
        return new Walk();
    }

    // From here on, sides are those of the map.

    private boolean isPast(Object key, boolean side) {
        Bound<K> bound = side ? high : low;
        if (bound == null) return false;
        int sign = map.compare(key, bound.key);
        return sign == 0 ? !bound.isIncluded : sign > 0 == side;
    }

    private boolean covers(Object key) {
        return !isPast(key, false) && !isPast(key, true);
    }

    private boolean admits(Bound<K> bound) {
        if (bound.isIncluded) return covers(bound.key);
        return (low == null || map.compare(bound.key, low.key) >= 0)
                && (high == null || map.compare(high.key, bound.key) >= 0);
    }

    private RedBlackTree.Node<K, V> unlessPast(RedBlackTree.Node<K, V> node, boolean side) {
        return node == null || isPast(node.key, side) ? null : node;
    }

    private RedBlackTree.Node<K, V> outermost(boolean side) {
        Bound<K> bound = side ? high : low;
        return unlessPast(bound == null ? map.end(side) : map.nearest(bound.key, !side, bound.isIncluded), !side);
    }

    private final class Walk implements Iterator<Map.Entry<K, V>> {
        private RedBlackTree.Node<K, V> coming = end(false);
        private RedBlackTree.Node<K, V> given;
        private int expectedModCount = map.modCount;
        /** The first key outside the range. A removal can move it to another node. */
        private final Object stop;

        Walk() {
            Bound<K> bound = isReversed ? low : high;
            RedBlackTree.Node<K, V> outside =
                    bound == null ? null : map.nearest(bound.key, !isReversed, !bound.isIncluded);
            stop = outside == null ? this : outside.key;
        }

        public boolean hasNext() {
            return coming != null && coming.key != stop;
        }

        public Map.Entry<K, V> next() {
            if (!hasNext()) throw new NoSuchElementException();
            map.checkUnchanged(expectedModCount);
            given = coming;
            coming = given.neighbour(!isReversed);
            return given;
        }

        public void remove() {
            if (given == null) throw new IllegalStateException();
            map.checkUnchanged(expectedModCount);
            if (!isReversed && given.left != null && given.right != null) coming = given;
            map.delete(given);
            given = null;
            expectedModCount = map.modCount;
        }
    }
}
