package java.util.stream;

import java.util.Spliterator;
import java.util.function.Consumer;

public final class StreamSupport {
    private StreamSupport() {}

    public static <T> Stream<T> stream(Spliterator<T> source, boolean isParallel) {
        Object[] given = new Object[1];
        Consumer<T> keep = element -> given[0] = element;
        Stream<T> stream =
                new Pipeline<T>(() -> source.tryAdvance(keep) ? given[0] : Flow.END, source::getExactSizeIfKnown);
        return isParallel ? stream.parallel() : stream;
    }
}
