package java.util.stream;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

public interface DoubleStream extends BaseStream<Double, DoubleStream> {
    DoubleStream filter(DoublePredicate test);
    DoubleStream map(DoubleUnaryOperator change);
    <U> Stream<U> mapToObj(DoubleFunction<? extends U> change);
    IntStream mapToInt(DoubleToIntFunction change);
    LongStream mapToLong(DoubleToLongFunction change);
    Stream<Double> boxed();
    DoubleStream flatMap(DoubleFunction<? extends DoubleStream> expand);
    DoubleStream distinct();
    DoubleStream sorted();
    DoubleStream peek(DoubleConsumer action);
    DoubleStream limit(long count);
    DoubleStream skip(long count);
    DoubleStream takeWhile(DoublePredicate test);
    DoubleStream dropWhile(DoublePredicate test);
    void forEach(DoubleConsumer action);
    void forEachOrdered(DoubleConsumer action);
    double[] toArray();
    double reduce(double start, DoubleBinaryOperator join);
    OptionalDouble reduce(DoubleBinaryOperator join);
    <R> R collect(Supplier<R> start, ObjDoubleConsumer<R> add, BiConsumer<R, R> join);
    double sum();
    OptionalDouble min();
    OptionalDouble max();
    long count();
    OptionalDouble average();
    DoubleSummaryStatistics summaryStatistics();
    boolean anyMatch(DoublePredicate test);
    boolean allMatch(DoublePredicate test);
    boolean noneMatch(DoublePredicate test);
    OptionalDouble findFirst();
    OptionalDouble findAny();
    PrimitiveIterator.OfDouble iterator();

    static DoubleStream empty() {
        return of();
    }

    static DoubleStream of(double... values) {
        return Arrays.stream(values);
    }

    static DoubleStream generate(DoubleSupplier make) {
        return new DoublePipeline(Stream.<Double>generate(make::getAsDouble));
    }

    static DoubleStream iterate(double first, DoubleUnaryOperator step) {
        return new DoublePipeline(Stream.<Double>iterate(first, step::applyAsDouble));
    }

    static DoubleStream iterate(double first, DoublePredicate goesOn, DoubleUnaryOperator step) {
        return iterate(first, step).takeWhile(goesOn);
    }

    static DoubleStream concat(DoubleStream first, DoubleStream second) {
        return new DoublePipeline(Stream.<Double>concat(first.boxed(), second.boxed()));
    }
}
