package java.util;

import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

public interface Collection<E> extends Iterable<E> {
    int size();
    boolean isEmpty();
    boolean contains(Object element);
    Iterator<E> iterator();
    Object[] toArray();
    <T> T[] toArray(T[] array);
    boolean add(E element);
    boolean remove(Object element);
    boolean containsAll(Collection<?> others);
    boolean addAll(Collection<? extends E> others);
    boolean removeAll(Collection<?> others);
    boolean retainAll(Collection<?> others);
    void clear();

    default<T> T[] toArray(IntFunction<T[]> newArray) {
        return toArray(newArray.apply(0));
    }

    default boolean removeIf(Predicate<? super E> test) {
        boolean changed = false;
        for (Iterator<E> each = iterator(); each.hasNext();) {
            if (test.test(each.next())) {
                each.remove();
                changed = true;
            }
        }
        return changed;
    }

    default Spliterator<E> spliterator() {
        return Spliterators.spliterator(this, 0);
    }

    default Stream<E> stream() {
        return StreamSupport.stream(spliterator(), false);
    }

    default Stream<E> parallelStream() {
        return StreamSupport.stream(spliterator(), true);
    }
}
