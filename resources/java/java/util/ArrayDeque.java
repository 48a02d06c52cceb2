package java.util;

import java.io.Serializable;
import shufflescope.runtime.Host;

/**
 * A ring of slots, of which at least one is free. It counts no changes: a loop notices one only if it meets an empty
 * slot. So that the same loops fail as on Java, the ring grows and closes its gaps as Java's is seen to do.
 */
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
    private Object[] ring;
    private int head;
    private int count;

    public ArrayDeque() {
        this(16);
    }

    public ArrayDeque(int capacity) {
        ring = new Object[Math.max(capacity, 0) + 1];
    }

    public ArrayDeque(Collection<? extends E> elements) {
        this(elements.size());
        addAll(elements);
    }

    public int size() {
        return count;
    }

    public void addFirst(E element) {
        ring[slot(-1)] = Objects.requireNonNull(element);
        head = slot(-1);
        if (++count == ring.length) enlarge();
    }

    public void addLast(E element) {
        ring[slot(count)] = Objects.requireNonNull(element);
        if (++count == ring.length) enlarge();
    }

    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    public boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    public E peekFirst() {
        return (E) ring[head];
    }

    public E peekLast() {
        return (E) ring[slot(count - 1)];
    }

    public E pollFirst() {
        E first = (E) ring[head];
        if (first == null) return null;
        ring[head] = null;
        head = slot(1);
        count--;
        return first;
    }

    public E pollLast() {
        E last = (E) ring[slot(count - 1)];
        if (last != null) ring[slot(--count)] = null;
        return last;
    }

    public E getFirst() {
        return AbstractQueue.present(peekFirst());
    }

    public E removeFirst() {
        return AbstractQueue.present(pollFirst());
    }

    public E getLast() {
        return AbstractQueue.present(peekLast());
    }

    public E removeLast() {
        return AbstractQueue.present(pollLast());
    }

    public boolean add(E element) {
        return offerLast(element);
    }

    public boolean offer(E element) {
        return offerLast(element);
    }

    public void push(E element) {
        addFirst(element);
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
        Arrays.fill(ring, null);
        head = 0;
        count = 0;
    }

    public Iterator<E> iterator() {
        return new Walk(head, 1);
    }

    public Iterator<E> descendingIterator() {
        return new Walk(slot(count - 1), -1);
    }

    public ArrayDeque<E> clone() {
        try {
            ArrayDeque<E> copy = (ArrayDeque<E>) super.clone();
            copy.ring = ring.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private int slot(int index) {
        return (head + index + ring.length) % ring.length;
    }

    private void enlarge() {
        int extra = count < 64 ? count + 2 : count / 2;
        Object[] larger = new Object[count + extra];
        Host.copyArray(ring, 0, larger, 0, head);
        Host.copyArray(ring, head, larger, head + extra, count - head);
        head += extra;
        ring = larger;
    }

    /** Moves the shorter side into the gap, and returns by how much its elements moved. */
    private int close(int gapSlot) {
        int index = (gapSlot - head + ring.length) % ring.length;
        if (index < count - 1 - index) {
            for (; index > 0; index--) ring[slot(index)] = ring[slot(index - 1)];
            pollFirst();
            return 1;
        }
        for (; index < count - 1; index++) ring[slot(index)] = ring[slot(index + 1)];
        pollLast();
        return -1;
    }

    private final class Walk implements Iterator<E> {
        private final int step;
        private int coming;
        private int given = -1;
        private int left = count;

        Walk(int first, int step) {
            coming = first;
            this.step = step;
        }

        public boolean hasNext() {
            return left > 0;
        }

        public E next() {
            if (left == 0) throw new NoSuchElementException();
            if (ring[coming] == null) throw new ConcurrentModificationException();
            given = coming;
            coming = (coming + step + ring.length) % ring.length;
            left--;
            return (E) ring[given];
        }

        public void remove() {
            if (given < 0) throw new IllegalStateException();
            if (close(given) != step) coming = given;
            given = -1;
        }
    }
}
