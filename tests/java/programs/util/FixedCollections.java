import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

public class FixedCollections {
    static final Random RANDOM = new Random(11);
    static int checksum;

    static int pick(int bound) {
        return RANDOM.nextInt(bound);
    }

    /**
     * Folds what a call gives, or throws, into the checksum. The JVM words a NullPointerException from its bytecode.
     */
    static void note(Callable<Object> call) {
        String result;
        try {
            result = Arrays.deepToString(new Object[] {call.call()});
        } catch (NullPointerException | ClassCastException e) {
            result = e.getClass().getName();
        } catch (Exception e) {
            result = e.toString();
        }
        checksum = checksum * 31 + result.hashCode();
    }

    static void show(Callable<Object> call) {
        try {
            System.out.println(call.call());
        } catch (Exception e) {
            System.out.println(e instanceof NullPointerException ? "null refused" : e);
        }
    }

    enum Size { S, M, L }

    public static void main(String[] args) throws Exception {
        for (List<Integer> list : Arrays.<List<Integer>>asList(Arrays.asList(2, 1), List.of(2, 1), List.of(3, 2, 1),
                     Collections.emptyList(), Collections.singletonList(1), Collections.nCopies(2, 1),
                     Collections.unmodifiableList(new ArrayList<>(List.of(2, 1))), Stream.of(2, 1).toList())) {
            note(() -> list.add(1));
            note(() -> list.contains(null));
            note(() -> list.remove((Integer) 1));
            note(() -> list.set(0, 5));
            note(() -> {
                list.clear();
                return list;
            });
            note(() -> {
                Collections.sort(list);
                return list;
            });
            note(() -> list.hashCode() + " " + list.equals(List.of(2, 1)) + list.subList(0, list.size()));
            System.out.println(checksum + " " + list);
        }
        show(() -> Set.of(1, 1));
        show(() -> Set.of(1, 2).equals(new HashSet<>(List.of(2, 1))));
        show(() -> Map.of("a", 1, "a", 2));
        show(() -> new TreeMap<>(Map.of("a", 1, "b", 2)));
        show(() -> Map.of("a", 1).get(null));
        show(() -> Map.entry(1, 2).setValue(3));
        show(() -> List.of(1).get(1));
        show(() -> Collections.emptyList().get(0));
        show(() -> Collections.emptyMap().put(1, 2));
        show(() -> Collections.unmodifiableMap(new HashMap<>(Map.of(1, 2))).entrySet().iterator().next().setValue(3));
        show(()
                        -> Collections.singletonMap(1, 2) + " " + Collections.singleton(1)
                        + Collections.disjoint(List.of(1), Set.of(2)));
        show(()
                        -> new EnumMap<>(Map.of(Size.L, 1, Size.S, 2)) + " " + EnumSet.complementOf(EnumSet.of(Size.M))
                        + EnumSet.range(Size.M, Size.L));
        show(() -> Optional.of(1).filter(n -> n > 1).get());
        show(()
                        -> Optional.of("a").map(String::length) + " " + Optional.empty() + OptionalInt.of(1)
                        + OptionalDouble.empty());
        show(() -> new StringJoiner(",", "[", "]").add("a").add(null).merge(new StringJoiner("-").add("b").add("c")));
        show(()
                        -> UUID.fromString("123e4567-e89b-42d3-a456-00000000001f") + " " + new UUID(-1, 5).hashCode()
                        + UUID.randomUUID().version());
        show(()
                        -> Stream.of("b", null, "a")
                                   .sorted(Comparator.nullsLast(Comparator.<String>naturalOrder()).reversed())
                                   .toList());
        show(()
                        -> TimeUnit.DAYS.toMillis(2) + " " + TimeUnit.HOURS.convert(-7300, TimeUnit.SECONDS)
                        + TimeUnit.DAYS.toNanos(1L << 40));
        show(()
                        -> new AtomicInteger(4).addAndGet(2) + " " + new AtomicLong().getAndIncrement()
                        + new AtomicBoolean().compareAndSet(false, true));
        show(() -> new TreeSet<Object>(List.of(1)).add(null));
    }
}
