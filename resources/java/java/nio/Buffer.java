package java.nio;

public abstract class Buffer {
    private final int capacity;
    private int limit;
    private int position;
    private int mark = -1;

    Buffer(int capacity) {
        this.capacity = capacity;
        limit = capacity;
    }

    public final int capacity() {
        return capacity;
    }

    public final int position() {
        return position;
    }

    public final int limit() {
        return limit;
    }

    public final int remaining() {
        return limit - position;
    }

    public final boolean hasRemaining() {
        return position < limit;
    }

    public Buffer position(int to) {
        if (to < 0 || to > limit)
            throw new IllegalArgumentException(
                    to < 0 ? "newPosition < 0: (" + to + " < 0)" : "newPosition > limit: (" + to + " > " + limit + ")");
        position = to;
        if (mark > to)
            mark = -1;
        return this;
    }

    public Buffer limit(int to) {
        if (to < 0 || to > capacity)
            throw new IllegalArgumentException(
                    to < 0 ? "newLimit < 0: (" + to + " < 0)" : "newLimit > capacity: (" + to + " > " + capacity + ")");
        limit = to;
        return position(Math.min(position, to));
    }

    public Buffer mark() {
        mark = position;
        return this;
    }

    public Buffer reset() {
        if (mark < 0)
            throw new InvalidMarkException();
        return position(mark);
    }

    public Buffer rewind() {
        mark = -1;
        return position(0);
    }

    public Buffer clear() {
        limit = capacity;
        return rewind();
    }

    public Buffer flip() {
        limit = position;
        return rewind();
    }

    /** Gives the position, and moves it on. */
    final int take(int count, boolean writes) {
        if (count > remaining())
            throw writes ? new BufferOverflowException() : new BufferUnderflowException();
        position += count;
        return position - count;
    }

    final int checked(int index, int count) {
        if (index < 0 || index > limit - count)
            throw new IndexOutOfBoundsException();
        return index;
    }
}
