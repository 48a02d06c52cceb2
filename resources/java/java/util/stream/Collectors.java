package java.util.stream;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import shufflescope.runtime.Host;

/** Which method of a map a collector calls decides the map's order, so each calls the one that gives Java's. */
public final class Collectors {
    private Collectors() {}

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> start) {
        return Collectors.<T, C>gathering(start, (all, element) -> all.add(element));
    }

    public static <T> Collector<T, ?, List<T>> toList() {
        return Collectors.<T, List<T>>toCollection(ArrayList::new);
    }

    public static <T> Collector<T, ?, Set<T>> toSet() {
        return Collectors.<T, Set<T>>toCollection(HashSet::new);
    }

    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return collectingAndThen(Collectors.<T>toList(), List::copyOf);
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return collectingAndThen(Collectors.<T>toSet(), Set::copyOf);
    }

    public static Collector<CharSequence, ?, String> joining() {
        return joining("");
    }

    public static Collector<CharSequence, ?, String> joining(CharSequence separator) {
        return joining(separator, "", "");
    }

    public static Collector<CharSequence, ?, String> joining(
            CharSequence separator, CharSequence prefix, CharSequence suffix) {
        return Collectors.<CharSequence, StringJoiner, String>of(
                () -> new StringJoiner(separator, prefix, suffix), StringJoiner::add, StringJoiner::toString);
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(
            Function<? super T, ? extends U> change, Collector<? super U, A, R> next) {
        BiConsumer<A, ? super U> add = next.accumulator();
        return Collectors.<T, A, R>of(
                next.supplier(), (all, element) -> add.accept(all, change.apply(element)), next.finisher());
    }

    public static <T, U, A, R> Collector<T, ?, R> flatMapping(
            Function<? super T, ? extends Stream<? extends U>> expand, Collector<? super U, A, R> next) {
        BiConsumer<A, ? super U> add = next.accumulator();
        return Collectors.<T, A, R>of(next.supplier(),
                (all, element)
                        -> Stream.<T>of(element).<U>flatMap(expand).forEach(part -> add.accept(all, part)),
                next.finisher());
    }

    public static <T, A, R> Collector<T, ?, R> filtering(Predicate<? super T> test, Collector<? super T, A, R> next) {
        BiConsumer<A, ? super T> add = next.accumulator();
        return Collectors.<T, A, R>of(next.supplier(), (all, element) -> {
            if (test.test(element)) add.accept(all, element);
        }, next.finisher());
    }

    public static <T, A, R, RR> Collector<T, A, RR> collectingAndThen(
            Collector<T, A, R> first, Function<R, RR> finish) {
        return Collector.<T, A, RR>of(
                first.supplier(), first.accumulator(), first.combiner(), first.finisher().andThen(finish));
    }

    public static <T> Collector<T, ?, Long> counting() {
        return Collectors.<T>summingLong(element -> 1);
    }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.<T>minBy(order));
    }

    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.<T>maxBy(order));
    }

    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> number) {
        return Collectors.<T, IntSummaryStatistics>gathering(
                IntSummaryStatistics::new, (all, element) -> all.accept(number.applyAsInt(element)));
    }

    public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(ToLongFunction<? super T> number) {
        return Collectors.<T, LongSummaryStatistics>gathering(
                LongSummaryStatistics::new, (all, element) -> all.accept(number.applyAsLong(element)));
    }

    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(ToDoubleFunction<? super T> number) {
        return Collectors.<T, DoubleSummaryStatistics>gathering(
                DoubleSummaryStatistics::new, (all, element) -> all.accept(number.applyAsDouble(element)));
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> number) {
        return collectingAndThen(Collectors.<T>summarizingInt(number), all -> (int) all.getSum());
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> number) {
        return collectingAndThen(Collectors.<T>summarizingLong(number), LongSummaryStatistics::getSum);
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> number) {
        return collectingAndThen(Collectors.<T>summarizingDouble(number), DoubleSummaryStatistics::getSum);
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> number) {
        return collectingAndThen(Collectors.<T>summarizingInt(number), IntSummaryStatistics::getAverage);
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> number) {
        return collectingAndThen(Collectors.<T>summarizingLong(number), LongSummaryStatistics::getAverage);
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> number) {
        return collectingAndThen(Collectors.<T>summarizingDouble(number), DoubleSummaryStatistics::getAverage);
    }

    public static <T> Collector<T, ?, T> reducing(T start, BinaryOperator<T> join) {
        return Collectors.<T, T>reducing(start, element -> element, join);
    }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> join) {
        return Collectors.<T, Object[], Optional<T>>of(()
                                                               -> new Object[] {Flow.END},
                (held, element)
                        -> held[0] = held[0] == Flow.END ? element : join.apply((T) held[0], element),
                held -> Optional.ofNullable(held[0] == Flow.END ? null : (T) held[0]));
    }

    public static <T, U> Collector<T, ?, U> reducing(
            U start, Function<? super T, ? extends U> change, BinaryOperator<U> join) {
        return Collectors.<T, Object[], U>of(()
                                                     -> new Object[] {start},
                (held, element) -> held[0] = join.apply((U) held[0], change.apply(element)), held -> (U) held[0]);
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> key) {
        return groupingBy(key, Collectors.<T>toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
            Function<? super T, ? extends K> key, Collector<? super T, A, D> group) {
        return Collectors.<T, K, D, A, Map<K, D>>groupingBy(key, HashMap::new, group);
    }

    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> key, Supplier<M> newMap, Collector<? super T, A, D> group) {
        BiConsumer<Map<K, Object>, T> add = (groups, element) -> {
            K name = Objects.requireNonNull(key.apply(element), "element cannot be mapped to a null key");
            group.accumulator().accept((A) groups.computeIfAbsent(name, absent -> group.supplier().get()), element);
        };
        return Collectors.<T, Map<K, Object>, M>of(() -> (Map<K, Object>) newMap.get(), add, groups -> {
            groups.replaceAll((name, gathered) -> group.finisher().apply((A) gathered));
            return (M) groups;
        });
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> test) {
        return partitioningBy(test, Collectors.<T>toList());
    }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(
            Predicate<? super T> test, Collector<? super T, A, D> part) {
        Supplier<Map<Boolean, D>> bothParts = () -> {
            Map<Boolean, Object> parts = new TreeMap<>();
            parts.put(false, part.supplier().get());
            parts.put(true, part.supplier().get());
            return (Map<Boolean, D>) parts;
        };
        return collectingAndThen(Collectors.<T, Boolean, D, A, Map<Boolean, D>>groupingBy(test::test, bothParts, part),
                Collections::unmodifiableMap);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return Collectors.<T, Map<K, U>>gathering(HashMap::new, (map, element) -> {
            K name = key.apply(element);
            U added = Objects.requireNonNull(value.apply(element));
            U old = map.putIfAbsent(name, added);
            if (old != null)
                throw new IllegalStateException(
                        "Duplicate key " + name + " (attempted merging values " + old + " and " + added + ")");
        });
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> join) {
        return Collectors.<T, K, U, Map<K, U>>toMap(key, value, join, HashMap::new);
    }

    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value, BinaryOperator<U> join, Supplier<M> newMap) {
        return Collectors.<T, M>gathering(
                newMap, (map, element) -> map.merge(key.apply(element), value.apply(element), join));
    }

    private static <T, R> Collector<T, R, R> gathering(Supplier<R> start, BiConsumer<R, T> add) {
        return Collectors.<T, R, R>of(start, add, result -> result);
    }

    /** No stream is ever split, so none has two results to join. */
    private static <T, A, R> Collector<T, A, R> of(Supplier<A> start, BiConsumer<A, T> add, Function<A, R> finish) {
        BinaryOperator<A> join = (a, b) -> {
            Host.refuse("Collector.combiner");
            return a;
        };
        return Collector.<T, A, R>of(start, add, join, finish);
    }
}
