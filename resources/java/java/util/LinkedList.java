package java.util;

import java.io.Serializable;

public class LinkedList<E> extends AbstractSequentialList<E> implements List<E>, Deque<E>, Cloneable, Serializable {
    private static final class Link<E> {
        E element;
        Link<E> previous = this;
        Link<E> next = this;
    }

    /** The links form a ring. This one holds no element, and lies between the last and the first. */
    private Link<E> clasp = new Link<>();
    private int count;

    public LinkedList() {}

    public LinkedList(Collection<? extends E> elements) {
        addAll(elements);
    }

    public int size() {
        return count;
    }

    public boolean add(E element) {
        insertBefore(clasp, element);
        return true;
    }

    public boolean addAll(Collection<? extends E> others) {
        return addAll(count, others);
    }

    public void addFirst(E element) {
        insertBefore(clasp.next, element);
    }

    public void addLast(E element) {
        insertBefore(clasp, element);
    }

    public boolean offer(E element) {
        return add(element);
    }

    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    public boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    public void push(E element) {
        addFirst(element);
    }

    public E peekFirst() {
        return clasp.next.element;
    }

    public E peekLast() {
        return clasp.previous.element;
    }

    public E getFirst() {
        return real(clasp.next).element;
    }

    public E getLast() {
        return real(clasp.previous).element;
    }

    public E removeFirst() {
        return unlink(real(clasp.next));
    }

    public E removeLast() {
        return unlink(real(clasp.previous));
    }

    public E pollFirst() {
        return count == 0 ? null : removeFirst();
    }

    public E pollLast() {
        return count == 0 ? null : removeLast();
    }

    public E peek() {
        return peekFirst();
    }

    public E element() {
        return getFirst();
    }

    public E poll() {
        return pollFirst();
    }

    public E remove() {
        return removeFirst();
    }

    public E pop() {
        return removeFirst();
    }

    public boolean removeFirstOccurrence(Object element) {
        return remove(element);
    }

    public boolean removeLastOccurrence(Object element) {
        return removeFirstMatch(descendingIterator(), element);
    }

    public void clear() {
        clasp.next = clasp;
        clasp.previous = clasp;
        count = 0;
        modCount++;
    }

    public ListIterator<E> listIterator(int index) {
        checkGap(index, count);
        return new Cursor(index);
    }

    public Iterator<E> descendingIterator() {
        Cursor cursor = new Cursor(count);
        return new Iterator<E>() {
            public boolean hasNext() {
                return cursor.hasPrevious();
            }
            public E next() {
                return cursor.previous();
            }
            public void remove() {
                cursor.remove();
            }
        };
    }

    public Object clone() {
        try {
            LinkedList<E> copy = (LinkedList<E>) super.clone();
            copy.clasp = new Link<>();
            copy.count = 0;
            for (E each : this) copy.add(each);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private Link<E> real(Link<E> link) {
        if (link == clasp) throw new NoSuchElementException();
        return link;
    }

    private void insertBefore(Link<E> next, E element) {
        Link<E> link = new Link<>();
        link.element = element;
        link.next = next;
        link.previous = next.previous;
        link.previous.next = link;
        next.previous = link;
        count++;
        modCount++;
    }

    private E unlink(Link<E> link) {
        link.previous.next = link.next;
        link.next.previous = link.previous;
        count--;
        modCount++;
        return link.element;
    }

    private final class Cursor implements ListIterator<E> {
        private Link<E> coming = clasp;
        private Link<E> given;
        private int gap;
        private int expectedModCount = modCount;

        Cursor(int gap) {
            this.gap = gap;
            if (gap < count / 2) {
                for (int i = 0; i <= gap; i++) coming = coming.next;
            } else {
                for (int i = count; i > gap; i--) coming = coming.previous;
            }
        }

        public boolean hasNext() {
            return gap < count;
        }

        public E next() {
            checkUnchanged(expectedModCount);
            given = real(coming);
            coming = given.next;
            gap++;
            return given.element;
        }

        public boolean hasPrevious() {
            return gap > 0;
        }

        public E previous() {
            checkUnchanged(expectedModCount);
            given = real(coming.previous);
            coming = given;
            gap--;
            return given.element;
        }

        public int nextIndex() {
            return gap;
        }

        public int previousIndex() {
            return gap - 1;
        }

        public void remove() {
            checkUnchanged(expectedModCount);
            if (given == null) throw new IllegalStateException();
            if (given == coming) {
                coming = given.next;
            } else {
                gap--;
            }
            unlink(given);
            given = null;
            expectedModCount = modCount;
        }

        public void set(E element) {
            if (given == null) throw new IllegalStateException();
            checkUnchanged(expectedModCount);
            given.element = element;
        }

        public void add(E element) {
            checkUnchanged(expectedModCount);
            insertBefore(coming, element);
            given = null;
            gap++;
            expectedModCount = modCount;
        }
    }
}
