package java.util;

import java.io.Serializable;

/** The order of compareTo, in either direction. */
final class NaturalOrder implements Comparator<Object>, Serializable {
    static final NaturalOrder RISING = new NaturalOrder();
    static final NaturalOrder FALLING = new NaturalOrder();

    /** Sorted collections take null for the natural order. */
    static Comparator<Object> ifNull(Comparator<?> order) {
        return order == null ? RISING : (Comparator<Object>) order;
    }

    public int compare(Object a, Object b) {
        return this == RISING ? ((Comparable<Object>) a).compareTo(b) : ((Comparable<Object>) b).compareTo(a);
    }

    public Comparator<Object> reversed() {
        return this == RISING ? FALLING : RISING;
    }
}
