package java.util.stream;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;

public interface Collector<T, A, R> {
    enum Characteristics { CONCURRENT, UNORDERED, IDENTITY_FINISH }

    Supplier<A> supplier();
    BiConsumer<A, T> accumulator();
    BinaryOperator<A> combiner();
    Function<A, R> finisher();
    Set<Characteristics> characteristics();

    static <T, R> Collector<T, R, R> of(
            Supplier<R> start, BiConsumer<R, T> add, BinaryOperator<R> join, Characteristics... traits) {
        return Collector.<T, R, R>of(start, add, join, result -> result, traits);
    }

    static <T, A, R> Collector<T, A, R> of(Supplier<A> start, BiConsumer<A, T> add, BinaryOperator<A> join,
            Function<A, R> finish, Characteristics... traits) {
        return new Collector<T, A, R>() {
            public Supplier<A> supplier() {
                return start;
            }
            public BiConsumer<A, T> accumulator() {
                return add;
            }
            public BinaryOperator<A> combiner() {
                return join;
            }
            public Function<A, R> finisher() {
                return finish;
            }
            public Set<Characteristics> characteristics() {
                return new LinkedHashSet<>(Arrays.asList(traits));
            }
        };
    }
}
