package java.util;

public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof Set) || ((Set<?>) other).size() != size()) return false;
        try {
            return containsAll((Set<?>) other);
        } catch (ClassCastException | NullPointerException foreign) {
            return false;
        }
    }

    public int hashCode() {
        int sum = 0;
        for (E each : this) sum += Objects.hashCode(each);
        return sum;
    }

    /** It walks the smaller of the two, which matters if they differ on what is equal. */
    public boolean removeAll(Collection<?> others) {
        if (size() <= others.size()) return removeWhere(others::contains);
        boolean changed = false;
        for (Object each : others) changed |= remove(each);
        return changed;
    }
}
