package java.util.stream;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

public interface IntStream extends BaseStream<Integer, IntStream> {
    IntStream filter(IntPredicate test);
    IntStream map(IntUnaryOperator change);
    <U> Stream<U> mapToObj(IntFunction<? extends U> change);
    LongStream mapToLong(IntToLongFunction change);
    DoubleStream mapToDouble(IntToDoubleFunction change);
    LongStream asLongStream();
    DoubleStream asDoubleStream();
    Stream<Integer> boxed();
    IntStream flatMap(IntFunction<? extends IntStream> expand);
    IntStream distinct();
    IntStream sorted();
    IntStream peek(IntConsumer action);
    IntStream limit(long count);
    IntStream skip(long count);
    IntStream takeWhile(IntPredicate test);
    IntStream dropWhile(IntPredicate test);
    void forEach(IntConsumer action);
    void forEachOrdered(IntConsumer action);
    int[] toArray();
    int reduce(int start, IntBinaryOperator join);
    OptionalInt reduce(IntBinaryOperator join);
    <R> R collect(Supplier<R> start, ObjIntConsumer<R> add, BiConsumer<R, R> join);
    int sum();
    OptionalInt min();
    OptionalInt max();
    long count();
    OptionalDouble average();
    IntSummaryStatistics summaryStatistics();
    boolean anyMatch(IntPredicate test);
    boolean allMatch(IntPredicate test);
    boolean noneMatch(IntPredicate test);
    OptionalInt findFirst();
    OptionalInt findAny();
    PrimitiveIterator.OfInt iterator();

    static IntStream empty() {
        return of();
    }

    static IntStream of(int... values) {
        return Arrays.stream(values);
    }

    static IntStream generate(IntSupplier make) {
        return new IntPipeline(Stream.<Integer>generate(make::getAsInt));
    }

    static IntStream iterate(int first, IntUnaryOperator step) {
        return new IntPipeline(Stream.<Integer>iterate(first, step::applyAsInt));
    }

    static IntStream iterate(int first, IntPredicate goesOn, IntUnaryOperator step) {
        return iterate(first, step).takeWhile(goesOn);
    }

    static IntStream concat(IntStream first, IntStream second) {
        return new IntPipeline(Stream.<Integer>concat(first.boxed(), second.boxed()));
    }

    static IntStream range(int from, int to) {
        return from < to ? rangeClosed(from, to - 1) : rangeClosed(1, 0);
    }

    static IntStream rangeClosed(int from, int last) {
        long count = from > last ? 0 : (long) last - from + 1;
        long[] given = {0};
        return new IntPipeline(new Pipeline<Integer>(
                () -> given[0] == count ? Flow.END : Integer.valueOf((int) (from + given[0]++)), () -> count));
    }
}
