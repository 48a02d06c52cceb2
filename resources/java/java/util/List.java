package java.util;

import java.util.function.UnaryOperator;

public interface List<E> extends Collection<E> {
    E get(int index);
    E set(int index, E element);
    void add(int index, E element);
    E remove(int index);
    boolean addAll(int index, Collection<? extends E> others);
    int indexOf(Object element);
    int lastIndexOf(Object element);
    ListIterator<E> listIterator();
    ListIterator<E> listIterator(int index);
    List<E> subList(int from, int to);

    default void replaceAll(UnaryOperator<E> change) {
        for (ListIterator<E> each = listIterator(); each.hasNext();) each.set(change.apply(each.next()));
    }

    default void sort(Comparator<? super E> order) {
        E[] sorted = (E[]) toArray();
        Arrays.sort(sorted, order);
        ListIterator<E> each = listIterator();
        for (E element : sorted) {
            each.next();
            each.set(element);
        }
    }

    static <E> List<E> of(E only) {
        return new Immutable.OfList<E>(new Object[] {only});
    }

    static <E> List<E> of(E... elements) {
        return new Immutable.OfList<E>(Arrays.copyOf(elements, elements.length));
    }

    static <E> List<E> copyOf(Collection<? extends E> elements) {
        return new Immutable.OfList<E>(elements.toArray());
    }
}
