package java.util.stream;

import java.util.Iterator;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

/** A stream of longs is a stream of their boxes. */
final class LongPipeline implements LongStream {
    private final Stream<Long> boxes;

    LongPipeline(Stream<Long> boxes) {
        this.boxes = boxes;
    }

    static Stream<Long> boxedOrNull(LongStream stream) {
        return stream == null ? null : stream.boxed();
    }

    public Stream<Long> boxed() {
        return boxes.skip(0);
    }

    public LongStream filter(LongPredicate test) {
        return new LongPipeline(boxes.filter(test::test));
    }

    public LongStream map(LongUnaryOperator change) {
        return boxes.mapToLong(change::applyAsLong);
    }

    public <U> Stream<U> mapToObj(LongFunction<? extends U> change) {
        return boxes.<U>map(change::apply);
    }

    public IntStream mapToInt(LongToIntFunction change) {
        return boxes.mapToInt(change::applyAsInt);
    }

    public DoubleStream mapToDouble(LongToDoubleFunction change) {
        return boxes.mapToDouble(change::applyAsDouble);
    }

    public DoubleStream asDoubleStream() {
        return mapToDouble(value -> value);
    }

    public LongStream flatMap(LongFunction<? extends LongStream> expand) {
        return boxes.flatMapToLong(expand::apply);
    }

    public LongStream distinct() {
        return new LongPipeline(boxes.distinct());
    }

    public LongStream sorted() {
        return new LongPipeline(boxes.sorted());
    }

    public LongStream peek(LongConsumer action) {
        return new LongPipeline(boxes.peek(action::accept));
    }

    public LongStream limit(long count) {
        return new LongPipeline(boxes.limit(count));
    }

    public LongStream skip(long count) {
        return new LongPipeline(boxes.skip(count));
    }

    public LongStream takeWhile(LongPredicate test) {
        return new LongPipeline(boxes.takeWhile(test::test));
    }

    public LongStream dropWhile(LongPredicate test) {
        return new LongPipeline(boxes.dropWhile(test::test));
    }

    public void forEach(LongConsumer action) {
        boxes.forEach(action::accept);
    }

    public void forEachOrdered(LongConsumer action) {
        forEach(action);
    }

    public long[] toArray() {
        Object[] all = boxes.toArray();
        long[] values = new long[all.length];
        for (int i = 0; i < all.length; i++) values[i] = (Long) all[i];
        return values;
    }

    public long reduce(long start, LongBinaryOperator join) {
        return boxes.reduce(start, join::applyAsLong);
    }

    public OptionalLong reduce(LongBinaryOperator join) {
        return unboxed(boxes.reduce(join::applyAsLong));
    }

    public <R> R collect(Supplier<R> start, ObjLongConsumer<R> add, BiConsumer<R, R> join) {
        return boxes.collect(start, add::accept, join);
    }

    public long sum() {
        return summaryStatistics().getSum();
    }

    public OptionalLong min() {
        return reduce(Math::min);
    }

    public OptionalLong max() {
        return reduce(Math::max);
    }

    public long count() {
        return boxes.count();
    }

    public OptionalDouble average() {
        LongSummaryStatistics all = summaryStatistics();
        return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
    }

    public LongSummaryStatistics summaryStatistics() {
        LongSummaryStatistics all = new LongSummaryStatistics();
        forEach(all);
        return all;
    }

    public boolean anyMatch(LongPredicate test) {
        return boxes.anyMatch(test::test);
    }

    public boolean allMatch(LongPredicate test) {
        return boxes.allMatch(test::test);
    }

    public boolean noneMatch(LongPredicate test) {
        return boxes.noneMatch(test::test);
    }

    public OptionalLong findFirst() {
        return unboxed(boxes.findFirst());
    }

    public OptionalLong findAny() {
        return findFirst();
    }

    public PrimitiveIterator.OfLong iterator() {
        Iterator<Long> each = boxes.iterator();
        return new PrimitiveIterator.OfLong() {
            public boolean hasNext() {
                return each.hasNext();
            }
            public long nextLong() {
                return each.next();
            }
        };
    }

    public boolean isParallel() {
        return boxes.isParallel();
    }

    public LongStream sequential() {
        boxes.sequential();
        return this;
    }

    public LongStream parallel() {
        boxes.parallel();
        return this;
    }

    public LongStream unordered() {
        return this;
    }

    public LongStream onClose(Runnable action) {
        boxes.onClose(action);
        return this;
    }

    public void close() {
        boxes.close();
    }

    private static OptionalLong unboxed(Optional<Long> box) {
        return box.isPresent() ? OptionalLong.of(box.get()) : OptionalLong.empty();
    }
}
