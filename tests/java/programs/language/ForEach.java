import java.util.Arrays;
import java.util.Iterator;

public class ForEach {
    static class Countdown implements Iterable<Integer> {
        int n = 3;

        public Iterator<Integer> iterator() {
            System.out.println("iterator");
            return new Iterator<Integer>() {
                public boolean hasNext() {
                    return n > 0;
                }
                public Integer next() {
                    return n--;
                }
            };
        }
    }

    static <T extends Iterable<? extends Number>> int total(T all) {
        int sum = 0;
        for (Number each : all) sum += each.intValue();
        return sum;
    }

    public static void main(String[] args) throws Exception {
        Countdown once = new Countdown();
        for (double each : once) System.out.println(each);
        for (int each : once) System.out.println("again");
        System.out.println(total(new Countdown()));
        int[] array = {1, 2};
        for (long each : array) {
            array[1] = 5;
            array = new int[2];
            each++;
            System.out.println(each);
        }
        for (Object each : new char[] {'c'}) System.out.println(each);
        for (final int row[] : new int[][] {{4}}) System.out.println(row[0]);
        Iterable raw = Arrays.asList("r");
        for (Object each : raw) System.out.println(each);
        Iterable<String> lambda = Arrays.asList("l")::iterator;
        for (String each : lambda) System.out.println(each);
    }
}
