package java.util.stream;

import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** A stream of ints is a stream of their boxes. */
final class IntPipeline implements IntStream {
    private final Stream<Integer> boxes;

    IntPipeline(Stream<Integer> boxes) {
        this.boxes = boxes;
    }

    static Stream<Integer> boxedOrNull(IntStream stream) {
        return stream == null ? null : stream.boxed();
    }

    public Stream<Integer> boxed() {
        return boxes.skip(0);
    }

    public IntStream filter(IntPredicate test) {
        return new IntPipeline(boxes.filter(test::test));
    }

    public IntStream map(IntUnaryOperator change) {
        return boxes.mapToInt(change::applyAsInt);
    }

    public <U> Stream<U> mapToObj(IntFunction<? extends U> change) {
        return boxes.<U>map(change::apply);
    }

    public LongStream mapToLong(IntToLongFunction change) {
        return boxes.mapToLong(change::applyAsLong);
    }

    public DoubleStream mapToDouble(IntToDoubleFunction change) {
        return boxes.mapToDouble(change::applyAsDouble);
    }

    public LongStream asLongStream() {
        return mapToLong(value -> value);
    }

    public DoubleStream asDoubleStream() {
        return mapToDouble(value -> value);
    }

    public IntStream flatMap(IntFunction<? extends IntStream> expand) {
        return boxes.flatMapToInt(expand::apply);
    }

    public IntStream distinct() {
        return new IntPipeline(boxes.distinct());
    }

    public IntStream sorted() {
        return new IntPipeline(boxes.sorted());
    }

    public IntStream peek(IntConsumer action) {
        return new IntPipeline(boxes.peek(action::accept));
    }

    public IntStream limit(long count) {
        return new IntPipeline(boxes.limit(count));
    }

    public IntStream skip(long count) {
        return new IntPipeline(boxes.skip(count));
    }

    public IntStream takeWhile(IntPredicate test) {
        return new IntPipeline(boxes.takeWhile(test::test));
    }

    public IntStream dropWhile(IntPredicate test) {
        return new IntPipeline(boxes.dropWhile(test::test));
    }

    public void forEach(IntConsumer action) {
        boxes.forEach(action::accept);
    }

    public void forEachOrdered(IntConsumer action) {
        forEach(action);
    }

    public int[] toArray() {
        Object[] all = boxes.toArray();
        int[] values = new int[all.length];
        for (int i = 0; i < all.length; i++) values[i] = (Integer) all[i];
        return values;
    }

    public int reduce(int start, IntBinaryOperator join) {
        return boxes.reduce(start, join::applyAsInt);
    }

    public OptionalInt reduce(IntBinaryOperator join) {
        return unboxed(boxes.reduce(join::applyAsInt));
    }

    public <R> R collect(Supplier<R> start, ObjIntConsumer<R> add, BiConsumer<R, R> join) {
        return boxes.collect(start, add::accept, join);
    }

    public int sum() {
        return (int) summaryStatistics().getSum();
    }

    public OptionalInt min() {
        return reduce(Math::min);
    }

    public OptionalInt max() {
        return reduce(Math::max);
    }

    public long count() {
        return boxes.count();
    }

    public OptionalDouble average() {
        IntSummaryStatistics all = summaryStatistics();
        return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
    }

    public IntSummaryStatistics summaryStatistics() {
        IntSummaryStatistics all = new IntSummaryStatistics();
        forEach(all);
        return all;
    }

    public boolean anyMatch(IntPredicate test) {
        return boxes.anyMatch(test::test);
    }

    public boolean allMatch(IntPredicate test) {
        return boxes.allMatch(test::test);
    }

    public boolean noneMatch(IntPredicate test) {
        return boxes.noneMatch(test::test);
    }

    public OptionalInt findFirst() {
        return unboxed(boxes.findFirst());
    }

    public OptionalInt findAny() {
        return findFirst();
    }

    public PrimitiveIterator.OfInt iterator() {
        Iterator<Integer> each = boxes.iterator();
        return new PrimitiveIterator.OfInt() {
            public boolean hasNext() {
                return each.hasNext();
            }
            public int nextInt() {
                return each.next();
            }
        };
    }

    public boolean isParallel() {
        return boxes.isParallel();
    }

    public IntStream sequential() {
        boxes.sequential();
        return this;
    }

    public IntStream parallel() {
        boxes.parallel();
        return this;
    }

    public IntStream unordered() {
        return this;
    }

    public IntStream onClose(Runnable action) {
        boxes.onClose(action);
        return this;
    }

    public void close() {
        boxes.close();
    }

    private static OptionalInt unboxed(Optional<Integer> box) {
        return box.isPresent() ? OptionalInt.of(box.get()) : OptionalInt.empty();
    }
}
