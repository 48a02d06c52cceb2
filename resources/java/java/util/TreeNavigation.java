package java.util;

/**
 * All of NavigableMap, from the few questions that a TreeMap and a range of one answer differently. A side is true
 * towards the last key.
 */
abstract class TreeNavigation<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
    abstract RedBlackTree.Node<K, V> end(boolean side);

    abstract RedBlackTree.Node<K, V> nearest(K key, boolean side, boolean mayTie);

    abstract void delete(RedBlackTree.Node<K, V> node);

    abstract TreeRange<K, V> range();

    public K firstKey() {
        return AbstractQueue.present(end(false)).key;
    }

    public K lastKey() {
        return AbstractQueue.present(end(true)).key;
    }

    public Map.Entry<K, V> firstEntry() {
        return snapshot(end(false));
    }

    public Map.Entry<K, V> lastEntry() {
        return snapshot(end(true));
    }

    public Map.Entry<K, V> pollFirstEntry() {
        return poll(end(false));
    }

    public Map.Entry<K, V> pollLastEntry() {
        return poll(end(true));
    }

    public Map.Entry<K, V> lowerEntry(K key) {
        return snapshot(nearest(key, false, false));
    }

    public Map.Entry<K, V> floorEntry(K key) {
        return snapshot(nearest(key, false, true));
    }

    public Map.Entry<K, V> ceilingEntry(K key) {
        return snapshot(nearest(key, true, true));
    }

    public Map.Entry<K, V> higherEntry(K key) {
        return snapshot(nearest(key, true, false));
    }

    public K lowerKey(K key) {
        return keyOf(lowerEntry(key));
    }

    public K floorKey(K key) {
        return keyOf(floorEntry(key));
    }

    public K ceilingKey(K key) {
        return keyOf(ceilingEntry(key));
    }

    public K higherKey(K key) {
        return keyOf(higherEntry(key));
    }

    public Set<K> keySet() {
        return navigableKeySet();
    }

    public NavigableSet<K> navigableKeySet() {
        return new SortedKeys<K>(this);
    }

    public NavigableSet<K> descendingKeySet() {
        return descendingMap().navigableKeySet();
    }

    public NavigableMap<K, V> descendingMap() {
        return range().reversed();
    }

    public NavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo) {
        return range().narrowed(new TreeRange.Bound<K>(from, withFrom), new TreeRange.Bound<K>(to, withTo));
    }

    public NavigableMap<K, V> headMap(K to, boolean withTo) {
        return range().narrowed(null, new TreeRange.Bound<K>(to, withTo));
    }

    public NavigableMap<K, V> tailMap(K from, boolean withFrom) {
        return range().narrowed(new TreeRange.Bound<K>(from, withFrom), null);
    }

    public SortedMap<K, V> subMap(K from, K to) {
        return subMap(from, true, to, false);
    }

    public SortedMap<K, V> headMap(K to) {
        return headMap(to, false);
    }

    public SortedMap<K, V> tailMap(K from) {
        return tailMap(from, true);
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapViews.Entries<K, V>(this) {
            public Iterator<Map.Entry<K, V>> iterator() {
                return range().walk();
            }
        };
    }

    static <K> K keyOf(Map.Entry<K, ?> entry) {
        return entry == null ? null : entry.getKey();
    }

    private Map.Entry<K, V> snapshot(Map.Entry<K, V> node) {
        return node == null ? null : new AbstractMap.SimpleImmutableEntry<K, V>(node);
    }

    private Map.Entry<K, V> poll(RedBlackTree.Node<K, V> node) {
        Map.Entry<K, V> entry = snapshot(node);
        if (node != null) delete(node);
        return entry;
    }
}
