package java.util.stream;

import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

public interface LongStream extends BaseStream<Long, LongStream> {
    LongStream filter(LongPredicate test);
    LongStream map(LongUnaryOperator change);
    <U> Stream<U> mapToObj(LongFunction<? extends U> change);
    IntStream mapToInt(LongToIntFunction change);
    DoubleStream mapToDouble(LongToDoubleFunction change);
    DoubleStream asDoubleStream();
    Stream<Long> boxed();
    LongStream flatMap(LongFunction<? extends LongStream> expand);
    LongStream distinct();
    LongStream sorted();
    LongStream peek(LongConsumer action);
    LongStream limit(long count);
    LongStream skip(long count);
    LongStream takeWhile(LongPredicate test);
    LongStream dropWhile(LongPredicate test);
    void forEach(LongConsumer action);
    void forEachOrdered(LongConsumer action);
    long[] toArray();
    long reduce(long start, LongBinaryOperator join);
    OptionalLong reduce(LongBinaryOperator join);
    <R> R collect(Supplier<R> start, ObjLongConsumer<R> add, BiConsumer<R, R> join);
    long sum();
    OptionalLong min();
    OptionalLong max();
    long count();
    OptionalDouble average();
    LongSummaryStatistics summaryStatistics();
    boolean anyMatch(LongPredicate test);
    boolean allMatch(LongPredicate test);
    boolean noneMatch(LongPredicate test);
    OptionalLong findFirst();
    OptionalLong findAny();
    PrimitiveIterator.OfLong iterator();

    static LongStream empty() {
        return of();
    }

    static LongStream of(long... values) {
        return Arrays.stream(values);
    }

    static LongStream generate(LongSupplier make) {
        return new LongPipeline(Stream.<Long>generate(make::getAsLong));
    }

    static LongStream iterate(long first, LongUnaryOperator step) {
        return new LongPipeline(Stream.<Long>iterate(first, step::applyAsLong));
    }

    static LongStream iterate(long first, LongPredicate goesOn, LongUnaryOperator step) {
        return iterate(first, step).takeWhile(goesOn);
    }

    static LongStream concat(LongStream first, LongStream second) {
        return new LongPipeline(Stream.<Long>concat(first.boxed(), second.boxed()));
    }

    static LongStream range(long from, long to) {
        return from < to ? rangeClosed(from, to - 1) : rangeClosed(1, 0);
    }

    static LongStream rangeClosed(long from, long last) {
        long count = from > last ? 0 : (long) last - from + 1;
        long[] given = {0};
        return new LongPipeline(new Pipeline<Long>(
                () -> given[0] == count ? Flow.END : Long.valueOf((long) (from + given[0]++)), () -> count));
    }
}
