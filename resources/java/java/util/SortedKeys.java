package java.util;

/** The keys of a sorted map. */
class SortedKeys<E> extends AbstractSet<E> implements NavigableSet<E> {
    NavigableMap<E, Object> map;

    SortedKeys(NavigableMap<E, ?> map) {
        this.map = (NavigableMap<E, Object>) map;
    }

    public Iterator<E> iterator() {
        return new MapViews.Halves<E>(map.entrySet().iterator(), true);
    }

    public Iterator<E> descendingIterator() {
        return descendingSet().iterator();
    }

    public int size() {
        return map.size();
    }

    public boolean isEmpty() {
        return map.isEmpty();
    }

    public boolean contains(Object element) {
        return map.containsKey(element);
    }

    public boolean remove(Object element) {
        int before = size();
        map.remove(element);
        return size() != before;
    }

    public void clear() {
        map.clear();
    }

    public Comparator<? super E> comparator() {
        return map.comparator();
    }

    public E first() {
        return map.firstKey();
    }

    public E last() {
        return map.lastKey();
    }

    public E lower(E element) {
        return map.lowerKey(element);
    }

    public E floor(E element) {
        return map.floorKey(element);
    }

    public E ceiling(E element) {
        return map.ceilingKey(element);
    }

    public E higher(E element) {
        return map.higherKey(element);
    }

    public E pollFirst() {
        return TreeNavigation.keyOf(map.pollFirstEntry());
    }

    public E pollLast() {
        return TreeNavigation.keyOf(map.pollLastEntry());
    }

    public NavigableSet<E> descendingSet() {
        return viewOf(map.descendingMap());
    }

    public NavigableSet<E> subSet(E from, boolean withFrom, E to, boolean withTo) {
        return viewOf(map.subMap(from, withFrom, to, withTo));
    }

    public NavigableSet<E> headSet(E to, boolean withTo) {
        return viewOf(map.headMap(to, withTo));
    }

    public NavigableSet<E> tailSet(E from, boolean withFrom) {
        return viewOf(map.tailMap(from, withFrom));
    }

    public SortedSet<E> subSet(E from, E to) {
        return subSet(from, true, to, false);
    }

    public SortedSet<E> headSet(E to) {
        return headSet(to, false);
    }

    public SortedSet<E> tailSet(E from) {
        return tailSet(from, true);
    }

    NavigableSet<E> viewOf(NavigableMap<E, Object> part) {
        return new SortedKeys<E>(part);
    }
}
