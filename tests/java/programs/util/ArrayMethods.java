import java.util.Arrays;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;

public class ArrayMethods {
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

    public static void main(String[] args) throws Exception {
        for (int round = 0; round < 150; round++) {
            int[] ints = RANDOM.ints(pick(9), -5, 6).toArray();
            double[] doubles = Arrays.stream(ints)
                                       .mapToDouble(n
                                               -> n == 5        ? Double.NaN
                                                       : n < -3 ? -0.0
                                                                : n / 2.0)
                                       .toArray();
            String[] texts = Arrays.stream(ints).mapToObj(n -> "t" + n).toArray(String[] ::new);
            int from = pick(5);
            int to = pick(9);
            note(() -> Arrays.copyOf(ints, to - 1));
            note(() -> Arrays.copyOfRange(texts, Math.min(from, texts.length), to));
            note(() -> {
                Arrays.sort(ints, from, to);
                return ints;
            });
            note(() -> {
                Arrays.sort(doubles);
                return doubles;
            });
            note(()
                            -> Arrays.binarySearch(ints, from) + " " + Arrays.binarySearch(doubles, 0.0)
                            + Arrays.binarySearch(texts, "t1"));
            note(() -> {
                Arrays.fill(texts, from, to, null);
                return Arrays.toString(texts);
            });
            note(()
                            -> Arrays.hashCode(ints) + " " + Arrays.hashCode(doubles)
                            + Arrays.deepHashCode(new Object[] {ints, texts}));
            note(()
                            -> Arrays.equals(doubles, doubles.clone()) + " " + Arrays.compare(ints, new int[] {from})
                            + Objects.deepEquals(ints, ints.clone()));
            note(() -> Arrays.stream(ints, from, to).sum());
            note(() -> Objects.hash(from, "x", null));
            if (round % 10 == 0) System.out.println(checksum);
        }
        char[] letters = "listen".toCharArray();
        Arrays.sort(letters);
        System.out.println(letters);
    }
}
