package java.util;

public interface Set<E> extends Collection<E> {
    static <E> Set<E> of(E only) {
        return Immutable.setOf(Collections.singletonList(only));
    }

    static <E> Set<E> of(E... elements) {
        return Immutable.setOf(Arrays.asList(elements));
    }

    static <E> Set<E> copyOf(Collection<? extends E> elements) {
        return Immutable.setOf(new HashSet<E>(elements));
    }
}
