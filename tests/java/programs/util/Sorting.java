import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;

public class Sorting {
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

    static void sort(int length, Comparator<Integer> order) {
        Integer[] array = new Integer[length];
        int runs = 1 + pick(200);
        for (int i = 0; i < length; i++) array[i] = i > 0 && pick(runs) > 0 ? array[i - 1] + pick(3) : pick(300);
        try {
            Arrays.sort(array, (a, b) -> {
                checksum = checksum * 31 + a * 1000 + b;
                return order.compare(a, b);
            });
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(length + " " + checksum + " " + Arrays.hashCode(array));
    }

    public static void main(String[] args) throws Exception {
        List<Comparator<Integer>> orders = Arrays.asList(Integer::compare,
                (a, b)
                        -> b / 10 - a / 10,
                (a, b)
                        -> a > b ? 1 : -1,
                (a, b)
                        -> a > b ? 1 : 0,
                (a, b) -> (int) ((a - b) / 9.0), (a, b) -> pick(9) == 0 ? b - a : a - b, (a, b) -> pick(3) - 1);
        for (Comparator<Integer> order : orders) {
            for (int length : new int[] {0, 1, 2, 7, 31, 32, 33, 64, 65, 127, 200, 300, 500, 700, 1100})
                sort(length, order);
        }
    }
}
