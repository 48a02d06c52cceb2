package java.util;

/** A window on a list. It dies when the list changes its shape by any other way than through it. */
final class SubList<E> extends AbstractList<E> {
    private final AbstractList<E> whole;
    private final int start;
    private int length;

    SubList(AbstractList<E> whole, int start, int length) {
        this.whole = whole;
        this.start = start;
        this.length = length;
        modCount = whole.modCount;
    }

    public int size() {
        whole.checkUnchanged(modCount);
        return length;
    }

    public E get(int index) {
        return whole.get(inWhole(index));
    }

    public E set(int index, E element) {
        return whole.set(inWhole(index), element);
    }

    public void add(int index, E element) {
        checkGap(index, size());
        whole.add(start + index, element);
        grewBy(1);
    }

    public boolean addAll(Collection<? extends E> others) {
        return addAll(size(), others);
    }

    public E remove(int index) {
        E removed = whole.remove(inWhole(index));
        grewBy(-1);
        return removed;
    }

    protected void removeRange(int from, int to) {
        whole.removeRange(start + from, start + to);
        grewBy(from - to);
    }

    void checkUnchanged(int expectedModCount) {
        whole.checkUnchanged(expectedModCount);
    }

    private int inWhole(int index) {
        Objects.checkIndex(index, length);
        whole.checkUnchanged(modCount);
        return start + index;
    }

    private void grewBy(int count) {
        length += count;
        modCount = whole.modCount;
    }
}
