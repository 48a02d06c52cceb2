package java.util;

import java.io.Serializable;
import shufflescope.runtime.Host;

/** An ArrayList with older names and its own words for a bad index. */
public class Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private ArrayList<E> elements = new ArrayList<>();
    private final int growth;
    /** Only reported: the ArrayList has its own. */
    private int capacity;

    public Vector() {
        this(10);
    }

    public Vector(int capacity) {
        this(capacity, 0);
    }

    public Vector(int capacity, int growth) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        this.capacity = capacity;
        this.growth = growth;
    }

    public Vector(Collection<? extends E> others) {
        this(others.size());
        elements.addAll(others);
    }

    public int size() {
        return elements.size();
    }

    public int capacity() {
        return capacity;
    }

    public void ensureCapacity(int wanted) {
        modCount++;
        if (wanted > capacity) capacity = Math.max(wanted, capacity + (growth > 0 ? growth : capacity));
    }

    public void setSize(int size) {
        ensureCapacity(size);
        while (size() < size) elements.add(null);
        elements.removeRange(checked(size, true, ""), size());
    }

    public E get(int index) {
        return elements.get(checkedAsList(index));
    }

    public E elementAt(int index) {
        return elements.get(checkedAsVector(index));
    }

    public E firstElement() {
        if (isEmpty()) throw new NoSuchElementException();
        return elements.get(0);
    }

    public E lastElement() {
        if (isEmpty()) throw new NoSuchElementException();
        return elements.get(size() - 1);
    }

    public E set(int index, E element) {
        return elements.set(checkedAsList(index), element);
    }

    public void setElementAt(E element, int index) {
        elements.set(checkedAsVector(index), element);
    }

    public boolean add(E element) {
        ensureCapacity(size() + 1);
        return elements.add(element);
    }

    public void addElement(E element) {
        ensureCapacity(size() + 1);
        elements.add(element);
    }

    public void add(int index, E element) {
        insertElementAt(element, index);
    }

    public void insertElementAt(E element, int index) {
        checked(index, index <= size(), index + " > " + size());
        ensureCapacity(size() + 1);
        elements.add(index, element);
    }

    public boolean addAll(Collection<? extends E> others) {
        return addAll(size(), others);
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        if (index < 0 || index > size()) throw new ArrayIndexOutOfBoundsException(index);
        ensureCapacity(size() + others.size());
        return elements.addAll(index, others);
    }

    public E remove(int index) {
        modCount++;
        return elements.remove(checkedAsList(index));
    }

    public void removeElementAt(int index) {
        remove(checkedAsVector(index));
    }

    public boolean removeElement(Object element) {
        return remove(element);
    }

    public void removeAllElements() {
        clear();
    }

    public int indexOf(Object element, int from) {
        for (int i = from; i < size(); i++) {
            if (matches(element, get(i))) return i;
        }
        return -1;
    }

    public int lastIndexOf(Object element, int from) {
        if (from >= size()) throw new IndexOutOfBoundsException(from + " >= " + size());
        return from < 0 ? -1 : elements.subList(0, from + 1).lastIndexOf(element);
    }

    public void copyInto(Object[] array) {
        Host.copyArray(toArray(), 0, array, 0, size());
    }

    public void sort(Comparator<? super E> order) {
        elements.sort(order);
        modCount++;
    }

    public Enumeration<E> elements() {
        return new Enumeration<E>() {
            private int next;

            public boolean hasMoreElements() {
                return next < size();
            }
            public E nextElement() {
                if (next >= size()) throw new NoSuchElementException("Vector Enumeration");
                return elements.get(next++);
            }
        };
    }

    public Object clone() {
        try {
            Vector<E> copy = (Vector<E>) super.clone();
            copy.elements = new ArrayList<E>(elements);
            copy.capacity = size();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    protected void removeRange(int from, int to) {
        modCount++;
        elements.removeRange(from, to);
    }

    private int checkedAsList(int index) {
        return index >= 0 && index < size() ? index
                                            : checked(index, index < size(), "Array index out of range: " + index);
    }

    private int checkedAsVector(int index) {
        return index >= 0 && index < size() ? index : checked(index, index < size(), index + " >= " + size());
    }

    private int checked(int index, boolean isLowEnough, String otherwise) {
        if (!isLowEnough) throw new ArrayIndexOutOfBoundsException(otherwise);
        if (index < 0)
            throw new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + capacity);
        return index;
    }
}
