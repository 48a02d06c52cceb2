package java.util.stream;

import java.util.DoubleSummaryStatistics;
import java.util.Iterator;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

/** A stream of doubles is a stream of their boxes. */
final class DoublePipeline implements DoubleStream {
    private final Stream<Double> boxes;

    DoublePipeline(Stream<Double> boxes) {
        this.boxes = boxes;
    }

    static Stream<Double> boxedOrNull(DoubleStream stream) {
        return stream == null ? null : stream.boxed();
    }

    public Stream<Double> boxed() {
        return boxes.skip(0);
    }

    public DoubleStream filter(DoublePredicate test) {
        return new DoublePipeline(boxes.filter(test::test));
    }

    public DoubleStream map(DoubleUnaryOperator change) {
        return boxes.mapToDouble(change::applyAsDouble);
    }

    public <U> Stream<U> mapToObj(DoubleFunction<? extends U> change) {
        return boxes.<U>map(change::apply);
    }

    public IntStream mapToInt(DoubleToIntFunction change) {
        return boxes.mapToInt(change::applyAsInt);
    }

    public LongStream mapToLong(DoubleToLongFunction change) {
        return boxes.mapToLong(change::applyAsLong);
    }

    public DoubleStream flatMap(DoubleFunction<? extends DoubleStream> expand) {
        return boxes.flatMapToDouble(expand::apply);
    }

    public DoubleStream distinct() {
        return new DoublePipeline(boxes.distinct());
    }

    public DoubleStream sorted() {
        return new DoublePipeline(boxes.sorted());
    }

    public DoubleStream peek(DoubleConsumer action) {
        return new DoublePipeline(boxes.peek(action::accept));
    }

    public DoubleStream limit(long count) {
        return new DoublePipeline(boxes.limit(count));
    }

    public DoubleStream skip(long count) {
        return new DoublePipeline(boxes.skip(count));
    }

    public DoubleStream takeWhile(DoublePredicate test) {
        return new DoublePipeline(boxes.takeWhile(test::test));
    }

    public DoubleStream dropWhile(DoublePredicate test) {
        return new DoublePipeline(boxes.dropWhile(test::test));
    }

    public void forEach(DoubleConsumer action) {
        boxes.forEach(action::accept);
    }

    public void forEachOrdered(DoubleConsumer action) {
        forEach(action);
    }

    public double[] toArray() {
        Object[] all = boxes.toArray();
        double[] values = new double[all.length];
        for (int i = 0; i < all.length; i++) values[i] = (Double) all[i];
        return values;
    }

    public double reduce(double start, DoubleBinaryOperator join) {
        return boxes.reduce(start, join::applyAsDouble);
    }

    public OptionalDouble reduce(DoubleBinaryOperator join) {
        return unboxed(boxes.reduce(join::applyAsDouble));
    }

    public <R> R collect(Supplier<R> start, ObjDoubleConsumer<R> add, BiConsumer<R, R> join) {
        return boxes.collect(start, add::accept, join);
    }

    public double sum() {
        return summaryStatistics().getSum();
    }

    public OptionalDouble min() {
        return reduce(Math::min);
    }

    public OptionalDouble max() {
        return reduce(Math::max);
    }

    public long count() {
        return boxes.count();
    }

    public OptionalDouble average() {
        DoubleSummaryStatistics all = summaryStatistics();
        return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
    }

    public DoubleSummaryStatistics summaryStatistics() {
        DoubleSummaryStatistics all = new DoubleSummaryStatistics();
        forEach(all);
        return all;
    }

    public boolean anyMatch(DoublePredicate test) {
        return boxes.anyMatch(test::test);
    }

    public boolean allMatch(DoublePredicate test) {
        return boxes.allMatch(test::test);
    }

    public boolean noneMatch(DoublePredicate test) {
        return boxes.noneMatch(test::test);
    }

    public OptionalDouble findFirst() {
        return unboxed(boxes.findFirst());
    }

    public OptionalDouble findAny() {
        return findFirst();
    }

    public PrimitiveIterator.OfDouble iterator() {
        Iterator<Double> each = boxes.iterator();
        return new PrimitiveIterator.OfDouble() {
            public boolean hasNext() {
                return each.hasNext();
            }
            public double nextDouble() {
                return each.next();
            }
        };
    }

    public boolean isParallel() {
        return boxes.isParallel();
    }

    public DoubleStream sequential() {
        boxes.sequential();
        return this;
    }

    public DoubleStream parallel() {
        boxes.parallel();
        return this;
    }

    public DoubleStream unordered() {
        return this;
    }

    public DoubleStream onClose(Runnable action) {
        boxes.onClose(action);
        return this;
    }

    public void close() {
        boxes.close();
    }

    private static OptionalDouble unboxed(Optional<Double> box) {
        return box.isPresent() ? OptionalDouble.of(box.get()) : OptionalDouble.empty();
    }
}
