package java.util;

import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Views that pass on every question and refuse every change, even one that would change nothing. */
final class ReadOnly {
    private ReadOnly() {}

    static UnsupportedOperationException refusal() {
        return new UnsupportedOperationException();
    }

    static class OfCollection<E> extends AbstractCollection<E> implements Serializable {
        final Collection<? extends E> source;

        OfCollection(Collection<? extends E> source) {
            this.source = Objects.requireNonNull(source);
        }

        public int size() {
            return source.size();
        }

        public boolean contains(Object element) {
            return source.contains(element);
        }

        public Iterator<E> iterator() {
            Iterator<? extends E> each = source.iterator();
            return new Iterator<E>() {
                public boolean hasNext() {
                    return each.hasNext();
                }
                public E next() {
                    return shown(each.next());
                }
                public void remove() {
                    throw refusal();
                }
            };
        }

        public boolean addAll(Collection<? extends E> others) {
            throw refusal();
        }

        public boolean remove(Object element) {
            throw refusal();
        }

        public boolean removeIf(Predicate<? super E> test) {
            throw refusal();
        }

        boolean removeWhere(Predicate<? super E> test) {
            throw refusal();
        }

        E shown(E element) {
            return element;
        }
    }

    static class OfSet<E> extends OfCollection<E> implements Set<E> {
        OfSet(Set<? extends E> source) {
            super(source);
        }

        public boolean equals(Object other) {
            return other == this || source.equals(other);
        }

        public int hashCode() {
            return source.hashCode();
        }
    }

    static class OfList<E> extends OfCollection<E> implements List<E> {
        private final List<? extends E> list;

        OfList(List<? extends E> list) {
            super(list);
            this.list = list;
        }

        public E get(int index) {
            return list.get(index);
        }

        public int indexOf(Object element) {
            return list.indexOf(element);
        }

        public int lastIndexOf(Object element) {
            return list.lastIndexOf(element);
        }

        public List<E> subList(int from, int to) {
            return new OfList<E>(list.subList(from, to));
        }

        public boolean equals(Object other) {
            return other == this || list.equals(other);
        }

        public int hashCode() {
            return list.hashCode();
        }

        public E set(int index, E element) {
            throw refusal();
        }

        public void add(int index, E element) {
            throw refusal();
        }

        public boolean addAll(int index, Collection<? extends E> others) {
            throw refusal();
        }

        public E remove(int index) {
            throw refusal();
        }

        public void replaceAll(UnaryOperator<E> change) {
            throw refusal();
        }

        public void sort(Comparator<? super E> order) {
            throw refusal();
        }

        public ListIterator<E> listIterator() {
            return listIterator(0);
        }

        public ListIterator<E> listIterator(int index) {
            ListIterator<? extends E> each = list.listIterator(index);
            return new ListIterator<E>() {
                public boolean hasNext() {
                    return each.hasNext();
                }
                public E next() {
                    return each.next();
                }
                public boolean hasPrevious() {
                    return each.hasPrevious();
                }
                public E previous() {
                    return each.previous();
                }
                public int nextIndex() {
                    return each.nextIndex();
                }
                public int previousIndex() {
                    return each.previousIndex();
                }
                public void remove() {
                    throw refusal();
                }
                public void set(E element) {
                    throw refusal();
                }
                public void add(E element) {
                    throw refusal();
                }
            };
        }
    }

    static class OfMap<K, V> extends AbstractMap<K, V> implements Serializable {
        private final Map<K, V> source;

        OfMap(Map<? extends K, ? extends V> source) {
            this.source = (Map<K, V>) Objects.requireNonNull(source);
        }

        public int size() {
            return source.size();
        }

        public boolean containsKey(Object key) {
            return source.containsKey(key);
        }

        public V get(Object key) {
            return source.get(key);
        }

        public Set<K> keySet() {
            return new OfSet<K>(source.keySet());
        }

        public Collection<V> values() {
            return new OfCollection<V>(source.values());
        }

        public Set<Map.Entry<K, V>> entrySet() {
            return new OfSet<Map.Entry<K, V>>(source.entrySet()) {
                Map.Entry<K, V> shown(Map.Entry<K, V> entry) {
                    return new AbstractMap.SimpleImmutableEntry<K, V>(entry);
                }
            };
        }

        public V remove(Object key) {
            throw refusal();
        }

        public boolean remove(Object key, Object value) {
            throw refusal();
        }

        public void putAll(Map<? extends K, ? extends V> others) {
            throw refusal();
        }

        public V putIfAbsent(K key, V value) {
            throw refusal();
        }

        public V replace(K key, V value) {
            throw refusal();
        }

        public boolean replace(K key, V expected, V value) {
            throw refusal();
        }

        public void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
            throw refusal();
        }

        public V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
            throw refusal();
        }

        public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
            throw refusal();
        }
    }
}
