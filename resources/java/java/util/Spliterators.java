package java.util;

import java.util.function.Consumer;

/** There is one thread, so a spliterator is an iterator that never splits. */
public final class Spliterators {
    private Spliterators() {}

    public static <T> Spliterator<T> spliteratorUnknownSize(Iterator<? extends T> iterator, int characteristics) {
        return new Walk<T>(null, Objects.requireNonNull(iterator), characteristics & ~Spliterator.SIZED);
    }

    public static <T> Spliterator<T> spliterator(Collection<? extends T> elements, int characteristics) {
        return new Walk<T>(Objects.requireNonNull(elements), null, characteristics | Spliterator.SIZED);
    }

    public static <T> Spliterator<T> spliterator(Object[] elements, int characteristics) {
        return spliterator(Arrays.asList((T[]) elements), characteristics);
    }

    /** It asks a collection for its iterator late, so that a stream sees what was added before it began to flow. */
    private static final class Walk<T> implements Spliterator<T> {
        private final Collection<? extends T> elements;
        private final int characteristics;
        private Iterator<? extends T> iterator;
        private int sizeAtStart;

        Walk(Collection<? extends T> elements, Iterator<? extends T> iterator, int characteristics) {
            this.elements = elements;
            this.iterator = iterator;
            this.characteristics = characteristics;
        }

        public boolean tryAdvance(Consumer<? super T> action) {
            if (iterator == null) {
                iterator = elements.iterator();
                sizeAtStart = elements.size();
            }
            if (iterator.hasNext()) {
                action.accept(iterator.next());
                return true;
            }
            if (elements != null && elements.size() != sizeAtStart && !hasCharacteristics(CONCURRENT)) {
                throw new ConcurrentModificationException();
            }
            return false;
        }

        public Spliterator<T> trySplit() {
            return null;
        }

        public long estimateSize() {
            return elements == null ? Long.MAX_VALUE : elements.size();
        }

        public int characteristics() {
            return characteristics;
        }
    }
}
