package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import shufflescope.runtime.Host;

public class ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private static final Object[] NONE = {};

    private Object[] slots = NONE;
    private int count;

    public ArrayList() {}

    public ArrayList(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
    }

    public ArrayList(Collection<? extends E> elements) {
        insertAll(0, elements.toArray());
        modCount = 0;
    }

    /** Capacity cannot be observed, so the list looks after it alone. */
    public void ensureCapacity(int capacity) {}

    public void trimToSize() {
        modCount++;
        slots = copyOfElements();
    }

    public int size() {
        return count;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public E get(int index) {
        if (index < 0 || index >= count) Objects.checkIndex(index, count);
        return (E) slots[index];
    }

    public E set(int index, E element) {
        Object old = slots[Objects.checkIndex(index, count)];
        slots[index] = element;
        return (E) old;
    }

    public boolean add(E element) {
        if (count == slots.length) makeRoom(1);
        modCount++;
        slots[count++] = element;
        return true;
    }

    public void add(int index, E element) {
        checkGap(index, count);
        open(index, 1);
        slots[index] = element;
    }

    public boolean addAll(Collection<? extends E> others) {
        return insertAll(count, others.toArray());
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        checkGap(index, count);
        return insertAll(index, others.toArray());
    }

    public E remove(int index) {
        Object old = slots[Objects.checkIndex(index, count)];
        close(index, index + 1);
        return (E) old;
    }

    public boolean remove(Object element) {
        int index = find(element);
        if (index >= 0) close(index, index + 1);
        return index >= 0;
    }

    public boolean removeIf(Predicate<? super E> test) {
        return removeWhere(test);
    }

    public void clear() {
        close(0, count);
    }

    public boolean contains(Object element) {
        return indexOf(element) >= 0;
    }

    public int indexOf(Object element) {
        return find(element);
    }

    public Object[] toArray() {
        return copyOfElements();
    }

    public Iterator<E> iterator() {
        return new Walk();
    }

    public void forEach(Consumer<? super E> action) {
        int expected = modCount;
        for (int i = 0; i < count; i++) {
            action.accept((E) slots[i]);
            checkUnchanged(expected);
        }
    }

    public void replaceAll(UnaryOperator<E> change) {
        int expected = modCount;
        for (int i = 0; i < count; i++) {
            slots[i] = change.apply((E) slots[i]);
            checkUnchanged(expected);
        }
        modCount++;
    }

    public void sort(Comparator<? super E> order) {
        int expected = modCount;
        MergeSort.sort(slots, 0, count, order);
        checkUnchanged(expected);
        modCount++;
    }

    public Object clone() {
        try {
            ArrayList<E> copy = (ArrayList<E>) super.clone();
            copy.slots = copyOfElements();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    protected void removeRange(int from, int to) {
        if (from > to) throw new IndexOutOfBoundsException("From Index: " + from + " > To Index: " + to);
        close(from, to);
    }

    /** The list stays as it is until every element has been judged. */
    boolean removeWhere(Predicate<? super E> test) {
        int expected = modCount;
        Object[] kept = new Object[count];
        int keptCount = 0;
        for (int i = 0; i < count; i++) {
            if (!test.test((E) slots[i])) kept[keptCount++] = slots[i];
            checkUnchanged(expected);
        }
        if (keptCount == count) return false;
        slots = kept;
        count = keptCount;
        modCount++;
        return true;
    }

    private int find(Object element) {
        for (int i = 0; i < count; i++) {
            if (matches(element, slots[i])) return i;
        }
        return -1;
    }

    private Object[] copyOfElements() {
        return Arrays.copyOf(slots, count);
    }

    private boolean insertAll(int index, Object[] added) {
        open(index, added.length);
        Host.copyArray(added, 0, slots, index, added.length);
        return added.length > 0;
    }

    private void makeRoom(int extra) {
        Object[] larger = new Object[count + Math.max(extra, count / 2 + 4)];
        Host.copyArray(slots, 0, larger, 0, count);
        slots = larger;
    }

    private void open(int index, int width) {
        if (count + width > slots.length) makeRoom(width);
        Host.copyArray(slots, index, slots, index + width, count - index);
        count += width;
        modCount++;
    }

    private void close(int from, int to) {
        Host.copyArray(slots, to, slots, from, count - to);
        for (int i = from; i < to; i++) slots[--count] = null;
        modCount++;
    }

    /** The loop over a list is hot, so this reads the array directly. */
    private final class Walk implements Iterator<E> {
        private int gap;
        private boolean canRemove;
        private int expectedModCount = modCount;

        public boolean hasNext() {
            return gap != count;
        }

        public E next() {
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            if (gap >= count) throw new NoSuchElementException();
            canRemove = true;
            return (E) slots[gap++];
        }

        public void remove() {
            if (!canRemove) throw new IllegalStateException();
            checkUnchanged(expectedModCount);
            ArrayList.this.remove(--gap);
            canRemove = false;
            expectedModCount = modCount;
        }
    }
}
