package java.util;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    /** Counts changes of shape, so that an iterator can tell that the list was changed behind its back. */
    protected transient int modCount;

    protected AbstractList() {}

    public abstract E get(int index);

    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    public E set(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public void add(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public E remove(int index) {
        throw new UnsupportedOperationException();
    }

    public int indexOf(Object element) {
        int index = 0;
        for (E each : this) {
            if (matches(element, each)) return index;
            index++;
        }
        return -1;
    }

    public int lastIndexOf(Object element) {
        for (ListIterator<E> each = listIterator(size()); each.hasPrevious();) {
            if (matches(element, each.previous())) return each.nextIndex();
        }
        return -1;
    }

    public void clear() {
        removeRange(0, size());
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        checkGap(index, size());
        Object[] added = others.toArray();
        for (Object each : added) add(index++, (E) each);
        return added.length > 0;
    }

    public Iterator<E> iterator() {
        return new Cursor(0);
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        checkGap(index, size());
        return new Cursor(index);
    }

    public List<E> subList(int from, int to) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > size()) throw new IndexOutOfBoundsException("toIndex = " + to);
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        return new SubList<E>(this, from, to - from);
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof List)) return false;
        Iterator<?> theirs = ((List<?>) other).iterator();
        for (E each : this) {
            if (!theirs.hasNext() || !matches(each, theirs.next())) return false;
        }
        return !theirs.hasNext();
    }

    public int hashCode() {
        int hash = 1;
        for (E each : this) hash = 31 * hash + Objects.hashCode(each);
        return hash;
    }

    protected void removeRange(int from, int to) {
        ListIterator<E> each = listIterator(from);
        for (int i = from; i < to; i++) {
            each.next();
            each.remove();
        }
    }

    /** A gap is a place between elements, or at either end. */
    static void checkGap(int index, int size) {
        if (index < 0 || index > size) throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    void checkUnchanged(int expectedModCount) {
        if (modCount != expectedModCount) throw new ConcurrentModificationException();
    }

    private final class Cursor implements ListIterator<E> {
        private int gap;
        private int lastGiven = -1;
        private int expectedModCount = modCount;

        Cursor(int gap) {
            this.gap = gap;
        }

        /** It makes no check, which is why removing the last element but one in a loop goes unnoticed. */
        public boolean hasNext() {
            return gap != size();
        }

        public E next() {
            checkUnchanged(expectedModCount);
            if (gap >= size()) throw new NoSuchElementException();
            lastGiven = gap++;
            return get(lastGiven);
        }

        public boolean hasPrevious() {
            return gap != 0;
        }

        public E previous() {
            checkUnchanged(expectedModCount);
            if (gap == 0) throw new NoSuchElementException();
            lastGiven = --gap;
            return get(lastGiven);
        }

        public int nextIndex() {
            return gap;
        }

        public int previousIndex() {
            return gap - 1;
        }

        public void remove() {
            checkGiven();
            AbstractList.this.remove(lastGiven);
            gap = lastGiven;
            lastGiven = -1;
            expectedModCount = modCount;
        }

        public void set(E element) {
            checkGiven();
            AbstractList.this.set(lastGiven, element);
            expectedModCount = modCount;
        }

        public void add(E element) {
            checkUnchanged(expectedModCount);
            AbstractList.this.add(gap, element);
            gap++;
            lastGiven = -1;
            expectedModCount = modCount;
        }

        private void checkGiven() {
            if (lastGiven < 0) throw new IllegalStateException();
            checkUnchanged(expectedModCount);
        }
    }
}
