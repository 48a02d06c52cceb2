import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

public class Streams {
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

    static Stream<Integer> stage(Stream<Integer> stream) {
        int n = pick(8);
        switch (pick(12)) {
            case 0: return stream.filter(each -> each % 3 != n);
            case 1: return stream.map(each -> each * n % 23);
            case 2: return stream.flatMap(each -> Stream.of(each, n));
            case 3: return stream.distinct();
            case 4: return stream.sorted();
            case 5: return stream.sorted(Comparator.comparing(each -> each % 4));
            case 6: return stream.limit(n + 1);
            case 7: return stream.skip(n / 2);
            case 8: return stream.takeWhile(each -> each != n);
            case 9: return stream.dropWhile(each -> each > n);
            case 10: return Stream.concat(stream, Stream.of(n));
            default: return stream.mapToLong(each -> each + n).mapToObj(each -> (int) each);
        }
    }

    static Object end(Stream<Integer> stream) {
        switch (pick(16)) {
            case 0: return stream.toArray();
            case 1: return stream.count();
            case 2: return stream.findFirst();
            case 3: return stream.anyMatch(each -> each > 15);
            case 4: return stream.allMatch(each -> each > 2);
            case 5: return stream.reduce((a, b) -> a * 3 - b);
            case 6: return stream.max(Comparator.comparing(each -> each % 3));
            case 7: return stream.mapToInt(each -> each).summaryStatistics();
            case 8: return Double.doubleToLongBits(stream.mapToDouble(each -> each / 10.0).sum());
            case 9: return Double.doubleToLongBits(stream.collect(Collectors.averagingDouble(each -> 1.0 / each)));
            case 10: return stream.collect(Collectors.groupingBy(each -> each % 4 * 16, Collectors.toSet()));
            case 11:
                return stream.collect(Collectors.partitioningBy(each -> each > 9, Collectors.summingInt(each -> each)));
            case 12: return stream.collect(Collectors.toMap(each -> each * 8, each -> "v" + each));
            case 13: return stream.collect(Collectors.toMap(each -> each % 5 * 16, each -> each, Integer::sum));
            case 14: return stream.map(String::valueOf).collect(Collectors.joining(",", "<", ">"));
            default: return stream.count() + stream.count();
        }
    }

    public static void main(String[] args) throws Exception {
        for (int round = 1; round <= 1000; round++) {
            note(() -> {
                Stream<Integer> stream = RANDOM.ints(pick(12), 0, 20)
                                                 .boxed()
                                                 .collect(Collectors.toList())
                                                 .stream()
                                                 .peek(each -> checksum = checksum * 31 + each);
                for (int i = pick(4); i > 0; i--) stream = stage(stream);
                return end(stream);
            });
            if (round % 25 == 0) System.out.println(checksum);
        }
        System.out.println(IntStream.iterate(1, n -> n * 2).limit(5).boxed().toList() + " "
                + LongStream.rangeClosed(1, 20).reduce(1, (a, b) -> a * b) + IntStream.empty().max()
                + DoubleStream.of(1, 2).summaryStatistics());
    }
}
