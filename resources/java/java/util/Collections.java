package java.util;

import java.io.Serializable;

public class Collections {
    public static final List EMPTY_LIST = new Copies<Object>(0, null) {
        public Object get(int index) {
            throw new IndexOutOfBoundsException("Index: " + index);
        }
    };
    public static final Set EMPTY_SET = setOf(EMPTY_LIST);
    public static final Map EMPTY_MAP = mapOf(EMPTY_SET);

    private Collections() {}

    public static <T extends Comparable<? super T>> void sort(List<T> list) {
        list.sort(null);
    }

    public static <T> void sort(List<T> list, Comparator<? super T> order) {
        list.sort(order);
    }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return Arrays.search(0, list.size(), i -> list.get(i).compareTo(key));
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        return Arrays.search(0, list.size(), i -> NaturalOrder.ifNull(order).compare(list.get(i), key));
    }

    public static void reverse(List<?> list) {
        for (int low = 0, high = list.size() - 1; low < high; low++, high--) swap(list, low, high);
    }

    public static void shuffle(List<?> list) {
        shuffle(list, new Random());
    }

    public static void shuffle(List<?> list, Random random) {
        for (int last = list.size() - 1; last > 0; last--) swap(list, last, random.nextInt(last + 1));
    }

    public static void swap(List<?> list, int i, int j) {
        List<Object> any = (List<Object>) list;
        any.set(i, any.set(j, any.get(i)));
    }

    public static <T> void fill(List<? super T> list, T value) {
        for (int i = 0; i < list.size(); i++) list.set(i, value);
    }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        if (source.size() > target.size()) throw new IndexOutOfBoundsException("Source does not fit in dest");
        for (int i = 0; i < source.size(); i++) target.set(i, source.get(i));
    }

    public static void rotate(List<?> list, int distance) {
        Object[] old = list.toArray();
        for (int i = 0; i < old.length; i++)
            ((List<Object>) list).set(Math.floorMod(i + distance % old.length, old.length), old[i]);
    }

    public static <T> boolean replaceAll(List<T> list, T old, T value) {
        boolean changed = false;
        for (int i = 0; i < list.size(); i++) {
            if (AbstractCollection.matches(old, list.get(i))) {
                list.set(i, value);
                changed = true;
            }
        }
        return changed;
    }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> elements) {
        return Collections.<T>extreme(elements, null, -1);
    }

    public static <T> T min(Collection<? extends T> elements, Comparator<? super T> order) {
        return Collections.<T>extreme(elements, order, -1);
    }

    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> elements) {
        return Collections.<T>extreme(elements, null, 1);
    }

    public static <T> T max(Collection<? extends T> elements, Comparator<? super T> order) {
        return Collections.<T>extreme(elements, order, 1);
    }

    public static int frequency(Collection<?> elements, Object wanted) {
        int count = 0;
        for (Object each : elements) {
            if (AbstractCollection.matches(wanted, each)) count++;
        }
        return count;
    }

    public static boolean disjoint(Collection<?> a, Collection<?> b) {
        boolean asksFirst = a instanceof Set || !(b instanceof Set) && a.size() > b.size();
        for (Object each : asksFirst ? b : a) {
            if ((asksFirst ? a : b).contains(each)) return false;
        }
        return true;
    }

    public static <T> boolean addAll(Collection<? super T> target, T... elements) {
        boolean changed = false;
        for (T each : elements) changed |= target.add(each);
        return changed;
    }

    public static <T> Comparator<T> reverseOrder() {
        return (Comparator<T>) (Comparator<?>) NaturalOrder.FALLING;
    }

    public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        if (order == null) return reverseOrder();
        return order instanceof NaturalOrder ? order.reversed() : (a, b) -> order.compare(b, a);
    }

    public static <T> List<T> emptyList() {
        return EMPTY_LIST;
    }

    public static <T> Set<T> emptySet() {
        return EMPTY_SET;
    }

    public static <K, V> Map<K, V> emptyMap() {
        return EMPTY_MAP;
    }

    public static <T> Iterator<T> emptyIterator() {
        return EMPTY_LIST.iterator();
    }

    public static <T> Enumeration<T> emptyEnumeration() {
        return enumeration(Collections.<T>emptyList());
    }

    public static <T> Set<T> singleton(T only) {
        return setOf(singletonList(only));
    }

    public static <T> List<T> singletonList(T only) {
        return new Copies<T>(1, only);
    }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        return mapOf(Collections.<Map.Entry<K, V>>singleton(new AbstractMap.SimpleImmutableEntry<K, V>(key, value)));
    }

    public static <T> List<T> nCopies(int count, T value) {
        if (count < 0) throw new IllegalArgumentException("List length = " + count);
        return new Copies<T>(count, value);
    }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> source) {
        return new ReadOnly.OfCollection<T>(source);
    }

    public static <T> List<T> unmodifiableList(List<? extends T> source) {
        return new ReadOnly.OfList<T>(source);
    }

    public static <T> Set<T> unmodifiableSet(Set<? extends T> source) {
        return new ReadOnly.OfSet<T>(source);
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> source) {
        return new ReadOnly.OfMap<K, V>(source);
    }

    // There is one thread, so every collection is as good as synchronized.

    public static <T> Collection<T> synchronizedCollection(Collection<T> source) {
        return Objects.requireNonNull(source);
    }

    public static <T> List<T> synchronizedList(List<T> source) {
        return Objects.requireNonNull(source);
    }

    public static <T> Set<T> synchronizedSet(Set<T> source) {
        return Objects.requireNonNull(source);
    }

    public static <T> SortedSet<T> synchronizedSortedSet(SortedSet<T> source) {
        return Objects.requireNonNull(source);
    }

    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> source) {
        return Objects.requireNonNull(source);
    }

    public static <K, V> SortedMap<K, V> synchronizedSortedMap(SortedMap<K, V> source) {
        return Objects.requireNonNull(source);
    }

    public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) {
        if (!map.isEmpty()) throw new IllegalArgumentException("Map is non-empty");
        return new MapViews.Keys<E, Boolean>(map) {
            public boolean add(E element) {
                return map.put(element, Boolean.TRUE) == null;
            }
        };
    }

    public static <T> Enumeration<T> enumeration(Collection<T> elements) {
        Iterator<T> each = elements.iterator();
        return new Enumeration<T>() {
            public boolean hasMoreElements() {
                return each.hasNext();
            }
            public T nextElement() {
                return each.next();
            }
        };
    }

    public static <T> ArrayList<T> list(Enumeration<T> elements) {
        ArrayList<T> list = new ArrayList<>();
        while (elements.hasMoreElements()) list.add(elements.nextElement());
        return list;
    }

    /** The first of those that tie. */
    private static <T> T extreme(Collection<? extends T> elements, Comparator<?> order, int wantedSign) {
        Iterator<? extends T> each = elements.iterator();
        T best = each.next();
        while (each.hasNext()) {
            T next = each.next();
            if (Integer.signum(NaturalOrder.ifNull(order).compare(next, best)) == wantedSign) best = next;
        }
        return best;
    }

    private static <T> Set<T> setOf(List<T> elements) {
        return new AbstractSet<T>() {
            public Iterator<T> iterator() {
                return elements.iterator();
            }
            public int size() {
                return elements.size();
            }
        };
    }

    private static <K, V> Map<K, V> mapOf(Set<Map.Entry<K, V>> entries) {
        return new AbstractMap<K, V>() {
            public Set<Map.Entry<K, V>> entrySet() {
                return entries;
            }
        };
    }

    private static class Copies<T> extends AbstractList<T> implements RandomAccess, Serializable {
        private final int count;
        private final T value;

        Copies(int count, T value) {
            this.count = count;
            this.value = value;
        }

        public int size() {
            return count;
        }

        public T get(int index) {
            if (index < 0 || index >= count)
                throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + count);
            return value;
        }

        public void sort(Comparator<? super T> order) {
            if (count > 1) throw ReadOnly.refusal();
        }
    }
}
