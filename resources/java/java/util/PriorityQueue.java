package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** A binary heap. A loop or toString shows the array as it lies, not in order, so it must lie as Java's does. */
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    /** Null for the natural order. */
    private final Comparator<? super E> order;
    private Object[] heap = new Object[8];
    private int count;
    private int modCount;

    public PriorityQueue() {
        order = null;
    }

    public PriorityQueue(int capacity) {
        this(capacity, null);
    }

    public PriorityQueue(Comparator<? super E> order) {
        this.order = order;
    }

    public PriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1) throw new IllegalArgumentException();
        this.order = order;
    }

    public PriorityQueue(Collection<? extends E> elements) {
        Object[] all = elements.toArray();
        count = all.length;
        heap = new Object[count + 1];
        for (int i = 0; i < count; i++) heap[i] = Objects.requireNonNull(all[i]);
        if (elements instanceof SortedSet) {
            order = ((SortedSet<E>) elements).comparator();
        } else if (elements instanceof PriorityQueue) {
            order = ((PriorityQueue<E>) elements).comparator();
        } else {
            order = null;
            arrange();
        }
    }

    public Comparator<? super E> comparator() {
        return order;
    }

    public int size() {
        return count;
    }

    public boolean offer(E element) {
        Objects.requireNonNull(order == null ? (Comparable<?>) element : element);
        modCount++;
        if (count == heap.length) heap = Arrays.copyOf(heap, count * 2);
        rise(count, element);
        count++;
        return true;
    }

    public E peek() {
        return (E) heap[0];
    }

    public E poll() {
        E least = (E) heap[0];
        if (least != null) removeAt(0);
        return least;
    }

    public boolean removeIf(Predicate<? super E> test) {
        return removeWhere(test);
    }

    public void clear() {
        Arrays.fill(heap, null);
        count = 0;
        modCount++;
    }

    public Iterator<E> iterator() {
        return new Walk();
    }

    boolean removeWhere(Predicate<? super E> test) {
        List<E> kept = new ArrayList<E>(this);
        if (!kept.removeIf(test)) return false;
        clear();
        for (E each : kept) heap[count++] = each;
        arrange();
        return true;
    }

    private int compare(Object a, Object b) {
        return order == null ? ((Comparable<Object>) a).compareTo(b) : order.compare((E) a, (E) b);
    }

    private void arrange() {
        for (int top = count / 2 - 1; top >= 0; top--) sink(top, heap[top]);
    }

    /** The last element fills the hole. Returns it if it then rose, and else null. */
    private E removeAt(int hole) {
        E last = (E) heap[--count];
        heap[count] = null;
        modCount++;
        if (hole == count) return null;
        sink(hole, last);
        if (heap[hole] != last) return null;
        rise(hole, last);
        return heap[hole] != last ? last : null;
    }

    private void rise(int hole, Object element) {
        for (; hole > 0 && compare(element, heap[(hole - 1) / 2]) < 0; hole = (hole - 1) / 2)
            heap[hole] = heap[(hole - 1) / 2];
        heap[hole] = element;
    }

    private void sink(int hole, Object element) {
        for (int child = 2 * hole + 1; child < count; child = 2 * hole + 1) {
            if (child + 1 < count && compare(heap[child], heap[child + 1]) > 0) child++;
            if (compare(element, heap[child]) <= 0) break;
            heap[hole] = heap[child];
            hole = child;
        }
        heap[hole] = element;
    }

    private final class Walk implements Iterator<E> {
        /** Those that a removal lifted into the part that was walked already. They come last. */
        private final LinkedList<E> missed = new LinkedList<>();
        private int next;
        private E given;
        private boolean givenWasMissed;
        private int expectedModCount = modCount;

        public boolean hasNext() {
            return next < count || !missed.isEmpty();
        }

        public E next() {
            checkUnchanged();
            givenWasMissed = next >= count;
            given = givenWasMissed ? missed.removeFirst() : (E) heap[next++];
            return given;
        }

        public void remove() {
            checkUnchanged();
            if (given == null) throw new IllegalStateException();
            if (givenWasMissed) {
                int index = 0;
                while (heap[index] != given) index++;
                removeAt(index);
            } else {
                E risen = removeAt(next - 1);
                if (risen == null) {
                    next--;
                } else {
                    missed.add(risen);
                }
            }
            given = null;
            expectedModCount = modCount;
        }

        private void checkUnchanged() {
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
        }
    }
}
