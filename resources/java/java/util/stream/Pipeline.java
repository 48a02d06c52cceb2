package java.util.stream;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/**
 * A stream is a chain of Flows, and nothing moves until its last method pulls. So each element passes through all the
 * stages before the next one is read, as on Java, which matters with the value objects that Hadoop reuses. A parallel
 * stream runs like any other.
 */
final class Pipeline<T> implements Stream<T> {
    static final LongSupplier UNKNOWN = () -> - 1;

    /** What all the stages of a stream share. */
    private static final class Chain {
        final List<Runnable> closers = new ArrayList<>();
        boolean isParallel;
    }

    private final Chain chain;
    /** Negative if the elements must be counted one by one. */
    private final LongSupplier size;
    /** Null once another stage, or the end, has taken it. */
    private Flow flow;
    private boolean isInNaturalOrder;

    Pipeline(Flow flow, LongSupplier size) {
        this(new Chain(), flow, size);
    }

    private Pipeline(Chain chain, Flow flow, LongSupplier size) {
        this.chain = chain;
        this.flow = flow;
        this.size = size;
    }

    static <T> Stream<T> concat(Pipeline<?> first, Pipeline<?> second) {
        Iterator<Flow> parts = Arrays.asList(first.take(), second.take()).iterator();
        LongSupplier size = ()
                -> Math.min(first.size.getAsLong(), second.size.getAsLong()) < 0
                ? -1
                : first.size.getAsLong() + second.size.getAsLong();
        return new Pipeline<T>(flatten(Flow.of(parts)), size).onClose(first::close).onClose(second::close);
    }

    public Stream<T> filter(Predicate<? super T> test) {
        Flow source = take();
        return thinned(() -> {
            Object element = source.next();
            while (element != Flow.END && !test.test((T) element)) element = source.next();
            return element;
        }, UNKNOWN);
    }

    public <R> Stream<R> map(Function<? super T, ? extends R> change) {
        return new Pipeline<R>(chain, mapped(change), size);
    }

    public IntStream mapToInt(ToIntFunction<? super T> change) {
        return new IntPipeline(this.<Integer>map(change::applyAsInt));
    }

    public LongStream mapToLong(ToLongFunction<? super T> change) {
        return new LongPipeline(this.<Long>map(change::applyAsLong));
    }

    public DoubleStream mapToDouble(ToDoubleFunction<? super T> change) {
        return new DoublePipeline(this.<Double>map(change::applyAsDouble));
    }

    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> expand) {
        return new Pipeline<R>(chain, flatten(mapped(element -> closingAtEnd(expand.apply(element)))), UNKNOWN);
    }

    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> expand) {
        return new IntPipeline(this.<Integer>flatMap(element -> IntPipeline.boxedOrNull(expand.apply(element))));
    }

    public LongStream flatMapToLong(Function<? super T, ? extends LongStream> expand) {
        return new LongPipeline(this.<Long>flatMap(element -> LongPipeline.boxedOrNull(expand.apply(element))));
    }

    public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> expand) {
        return new DoublePipeline(this.<Double>flatMap(element -> DoublePipeline.boxedOrNull(expand.apply(element))));
    }

    /** After sorted(), Java looks at the neighbour alone, and so needs no hashCode. */
    public Stream<T> distinct() {
        if (!isInNaturalOrder) return filter(new HashSet<T>()::add);
        Object[] last = {Flow.END};
        return filter(element -> {
            if (last[0] != Flow.END && Objects.equals(element, last[0])) return false;
            last[0] = element;
            return true;
        });
    }

    public Stream<T> sorted() {
        return isInNaturalOrder ? thinned(take(), size) : sortedBy(null);
    }

    public Stream<T> sorted(Comparator<? super T> order) {
        return sortedBy(Objects.requireNonNull(order));
    }

    public Stream<T> peek(Consumer<? super T> action) {
        return thinned(mapped(element -> {
            action.accept(element);
            return element;
        }),
                size);
    }

    public Stream<T> limit(long count) {
        long[] left = {notNegative(count)};
        Flow source = take();
        return thinned(() -> left[0]-- > 0 ? source.next() : Flow.END, () -> Math.min(size.getAsLong(), count));
    }

    public Stream<T> skip(long count) {
        long[] left = {notNegative(count)};
        Flow rest = ((Pipeline<T>) filter(element -> left[0]-- <= 0)).take();
        return thinned(rest, () -> size.getAsLong() < 0 ? -1 : Math.max(size.getAsLong() - count, 0));
    }

    public Stream<T> takeWhile(Predicate<? super T> test) {
        return thinned(mapped(element -> test.test(element) ? element : Flow.END), UNKNOWN);
    }

    public Stream<T> dropWhile(Predicate<? super T> test) {
        boolean[] hasBegun = {false};
        return filter(element -> hasBegun[0] = hasBegun[0] || !test.test(element));
    }

    public void forEach(Consumer<? super T> action) {
        Flow source = take();
        for (Object element = source.next(); element != Flow.END; element = source.next()) action.accept((T) element);
    }

    public void forEachOrdered(Consumer<? super T> action) {
        forEach(action);
    }

    public Object[] toArray() {
        return drain(take()).toArray();
    }

    public <A> A[] toArray(IntFunction<A[]> newArray) {
        Object[] elements = toArray();
        A[] array = newArray.apply(elements.length);
        for (int i = 0; i < elements.length; i++) array[i] = (A) elements[i];
        return array;
    }

    public List<T> toList() {
        return Collections.unmodifiableList(drain(take()));
    }

    public T reduce(T start, BinaryOperator<T> join) {
        return fold(take(), start, join);
    }

    public Optional<T> reduce(BinaryOperator<T> join) {
        Flow source = take();
        Object first = source.next();
        return first == Flow.END ? Optional.<T>empty() : Optional.of(fold(source, (T) first, join));
    }

    public <U> U reduce(U start, BiFunction<U, ? super T, U> add, BinaryOperator<U> join) {
        return fold(take(), start, add);
    }

    public <R> R collect(Supplier<R> start, BiConsumer<R, ? super T> add, BiConsumer<R, R> join) {
        R result = start.get();
        forEach(element -> add.accept(result, element));
        return result;
    }

    public <R, A> R collect(Collector<? super T, A, R> collector) {
        A gathered = collect(collector.supplier(), collector.accumulator(), null);
        return collector.characteristics().contains(Collector.Characteristics.IDENTITY_FINISH)
                ? (R) gathered
                : collector.finisher().apply(gathered);
    }

    public Optional<T> min(Comparator<? super T> order) {
        return reduce(BinaryOperator.<T>minBy(order));
    }

    public Optional<T> max(Comparator<? super T> order) {
        return reduce(BinaryOperator.<T>maxBy(order));
    }

    /** Java runs no stage if it knows the answer already. */
    public long count() {
        Flow source = take();
        long count = size.getAsLong();
        if (count >= 0) return count;
        for (count = 0; source.next() != Flow.END; count++) continue;
        return count;
    }

    public boolean anyMatch(Predicate<? super T> test) {
        return filter(test).iterator().hasNext();
    }

    public boolean allMatch(Predicate<? super T> test) {
        return !anyMatch(test.negate());
    }

    public boolean noneMatch(Predicate<? super T> test) {
        return !anyMatch(test);
    }

    public Optional<T> findFirst() {
        Object first = take().next();
        return first == Flow.END ? Optional.<T>empty() : Optional.of((T) first);
    }

    public Optional<T> findAny() {
        return findFirst();
    }

    public Iterator<T> iterator() {
        Flow source = take();
        return new Iterator<T>() {
            private Object coming;
            private boolean hasLooked;

            public boolean hasNext() {
                if (!hasLooked) coming = source.next();
                hasLooked = true;
                return coming != Flow.END;
            }
            public T next() {
                if (!hasNext()) throw new NoSuchElementException();
                hasLooked = false;
                return (T) coming;
            }
        };
    }

    public boolean isParallel() {
        return chain.isParallel;
    }

    public Stream<T> sequential() {
        chain.isParallel = false;
        return this;
    }

    public Stream<T> parallel() {
        chain.isParallel = true;
        return this;
    }

    public Stream<T> unordered() {
        return this;
    }

    public Stream<T> onClose(Runnable action) {
        chain.closers.add(action);
        return this;
    }

    public void close() {
        flow = null;
        while (!chain.closers.isEmpty()) chain.closers.remove(0).run();
    }

    private Flow take() {
        if (flow == null) throw new IllegalStateException("stream has already been operated upon or closed");
        Flow taken = flow;
        flow = null;
        return taken;
    }

    /** A stage that passes on some of the elements, in their order. */
    private Stream<T> thinned(Flow rest, LongSupplier restSize) {
        Pipeline<T> next = new Pipeline<T>(chain, rest, restSize);
        next.isInNaturalOrder = isInNaturalOrder;
        return next;
    }

    private Flow mapped(Function<? super T, ?> change) {
        Flow source = take();
        return () -> {
            Object element = source.next();
            return element == Flow.END ? element : change.apply((T) element);
        };
    }

    private Stream<T> sortedBy(Comparator<? super T> order) {
        Flow source = take();
        Flow[] sorted = {null};
        Pipeline<T> next = new Pipeline<T>(chain, () -> {
            if (sorted[0] == null) {
                List<T> all = drain(source);
                all.sort(order);
                sorted[0] = Flow.of(all.iterator());
            }
            return sorted[0].next();
        }, size);
        next.isInNaturalOrder = order == null;
        return next;
    }

    private List<T> drain(Flow source) {
        List<T> all = new ArrayList<>();
        for (Object element = source.next(); element != Flow.END; element = source.next()) all.add((T) element);
        return all;
    }

    private <U> U fold(Flow source, U result, BiFunction<U, ? super T, U> add) {
        for (Object element = source.next(); element != Flow.END; element = source.next())
            result = add.apply(result, (T) element);
        return result;
    }

    private static Flow closingAtEnd(Stream<?> stream) {
        if (stream == null) return () -> Flow.END;
        Flow source = ((Pipeline<?>) stream).take();
        return () -> {
            Object element = source.next();
            if (element == Flow.END) stream.close();
            return element;
        };
    }

    private static Flow flatten(Flow flows) {
        Object[] current = {(Flow) () -> Flow.END};
        return () -> {
            for (; current[0] != Flow.END; current[0] = flows.next()) {
                Object element = ((Flow) current[0]).next();
                if (element != Flow.END) return element;
            }
            return Flow.END;
        };
    }

    private static long notNegative(long count) {
        if (count < 0) throw new IllegalArgumentException(Long.toString(count));
        return count;
    }
}
