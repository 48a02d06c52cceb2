package java.util;

/** A list that is quick to walk and slow to index, so everything goes through its iterator. */
public abstract class AbstractSequentialList<E> extends AbstractList<E> {
    protected AbstractSequentialList() {}

    public abstract ListIterator<E> listIterator(int index);

    public Iterator<E> iterator() {
        return listIterator();
    }

    public E get(int index) {
        return before(index).next();
    }

    public E set(int index, E element) {
        ListIterator<E> at = before(index);
        E old = at.next();
        at.set(element);
        return old;
    }

    public void add(int index, E element) {
        listIterator(index).add(element);
    }

    public E remove(int index) {
        ListIterator<E> at = before(index);
        E old = at.next();
        at.remove();
        return old;
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        ListIterator<E> at = listIterator(index);
        Object[] added = others.toArray();
        for (Object each : added) at.add((E) each);
        return added.length > 0;
    }

    private ListIterator<E> before(int index) {
        ListIterator<E> at = listIterator(index);
        if (!at.hasNext()) throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size());
        return at;
    }
}
