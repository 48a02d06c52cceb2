package java.util.stream;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

public interface Stream<T> extends BaseStream<T, Stream<T>> {
    interface Builder<T> extends Consumer<T> {
        Stream<T> build();

        default Builder<T> add(T element) {
            accept(element);
            return this;
        }
    }

    Stream<T> filter(Predicate<? super T> test);
    <R> Stream<R> map(Function<? super T, ? extends R> change);
    IntStream mapToInt(ToIntFunction<? super T> change);
    LongStream mapToLong(ToLongFunction<? super T> change);
    DoubleStream mapToDouble(ToDoubleFunction<? super T> change);
    <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> expand);
    IntStream flatMapToInt(Function<? super T, ? extends IntStream> expand);
    LongStream flatMapToLong(Function<? super T, ? extends LongStream> expand);
    DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> expand);
    Stream<T> distinct();
    Stream<T> sorted();
    Stream<T> sorted(Comparator<? super T> order);
    Stream<T> peek(Consumer<? super T> action);
    Stream<T> limit(long count);
    Stream<T> skip(long count);
    Stream<T> takeWhile(Predicate<? super T> test);
    Stream<T> dropWhile(Predicate<? super T> test);
    void forEach(Consumer<? super T> action);
    void forEachOrdered(Consumer<? super T> action);
    Object[] toArray();
    <A> A[] toArray(IntFunction<A[]> newArray);
    List<T> toList();
    T reduce(T start, BinaryOperator<T> join);
    Optional<T> reduce(BinaryOperator<T> join);
    <U> U reduce(U start, BiFunction<U, ? super T, U> add, BinaryOperator<U> join);
    <R> R collect(Supplier<R> start, BiConsumer<R, ? super T> add, BiConsumer<R, R> join);
    <R, A> R collect(Collector<? super T, A, R> collector);
    Optional<T> min(Comparator<? super T> order);
    Optional<T> max(Comparator<? super T> order);
    long count();
    boolean anyMatch(Predicate<? super T> test);
    boolean allMatch(Predicate<? super T> test);
    boolean noneMatch(Predicate<? super T> test);
    Optional<T> findFirst();
    Optional<T> findAny();

    static <T> Builder<T> builder() {
        List<T> elements = new ArrayList<>();
        return new Builder<T>() {
            public void accept(T element) {
                elements.add(element);
            }
            public Stream<T> build() {
                return elements.stream();
            }
        };
    }

    static <T> Stream<T> empty() {
        return Collections.<T>emptyList().stream();
    }

    static <T> Stream<T> of(T only) {
        return Collections.singletonList(only).stream();
    }

    static <T> Stream<T> of(T... elements) {
        return Arrays.stream(elements);
    }

    static <T> Stream<T> ofNullable(T only) {
        return only == null ? Stream.<T>empty() : of(only);
    }

    static <T> Stream<T> generate(Supplier<? extends T> make) {
        return new Pipeline<T>(make::get, Pipeline.UNKNOWN);
    }

    static <T> Stream<T> iterate(T first, UnaryOperator<T> step) {
        Object[] last = {Flow.END};
        return new Pipeline<T>(() -> last[0] = last[0] == Flow.END ? first : step.apply((T) last[0]), Pipeline.UNKNOWN);
    }

    static <T> Stream<T> iterate(T first, Predicate<? super T> goesOn, UnaryOperator<T> step) {
        return iterate(first, step).takeWhile(goesOn);
    }

    static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
        return Pipeline.<T>concat((Pipeline<?>) first, (Pipeline<?>) second);
    }
}
