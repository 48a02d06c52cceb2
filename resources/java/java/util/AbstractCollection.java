package java.util;

import java.util.function.Predicate;
import shufflescope.runtime.Host;

public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();

    public abstract int size();

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean contains(Object element) {
        for (E each : this) {
            if (matches(element, each)) return true;
        }
        return false;
    }

    public Object[] toArray() {
        Object[] array = new Object[size()];
        int at = 0;
        for (E each : this) array[at++] = each;
        return array;
    }

    public <T> T[] toArray(T[] array) {
        return copyInto(array, toArray());
    }

    public boolean add(E element) {
        throw new UnsupportedOperationException();
    }

    public boolean remove(Object element) {
        return removeFirstMatch(iterator(), element);
    }

    public boolean containsAll(Collection<?> others) {
        for (Object each : others) {
            if (!contains(each)) return false;
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> others) {
        boolean changed = false;
        for (E each : others) changed |= add(each);
        return changed;
    }

    public boolean removeAll(Collection<?> others) {
        return removeWhere(others::contains);
    }

    public boolean retainAll(Collection<?> others) {
        Objects.requireNonNull(others);
        return removeWhere(each -> !others.contains(each));
    }

    public void clear() {
        removeWhere(each -> true);
    }

    public String toString() {
        StringBuilder text = new StringBuilder("[");
        String separator = "";
        for (E each : this) {
            text.append(separator).append(each == this ? "(this Collection)" : String.valueOf(each));
            separator = ", ";
        }
        return text.append(']').toString();
    }

    /** What removeIf does, but beyond the reach of a user's override. */
    boolean removeWhere(Predicate<? super E> test) {
        return Collection.super.removeIf(test);
    }

    /** Unlike Objects.equals, it asks a faulty equals even about the object itself, as Java's lists do. */
    static boolean matches(Object wanted, Object element) {
        return wanted == null ? element == null : wanted.equals(element);
    }

    static boolean removeFirstMatch(Iterator<?> each, Object wanted) {
        while (each.hasNext()) {
            if (matches(wanted, each.next())) {
                each.remove();
                return true;
            }
        }
        return false;
    }

    static <T> T[] copyInto(T[] array, Object[] elements) {
        if (array.length < elements.length) array = (T[]) Host.newArrayLike(array, elements.length);
        Host.copyArray(elements, 0, array, 0, elements.length);
        if (array.length > elements.length) array[elements.length] = null;
        return array;
    }
}
