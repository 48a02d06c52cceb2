import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class GenericMethods {
    static <T extends Comparable<? super T>> T largest(Collection<? extends T> all) {
        T best = null;
        for (T each : all)
            if (best == null || each.compareTo(best) > 0) best = each;
        return best;
    }

    static <T extends Number & Comparable<T>> int sign(T a, T b) {
        return a.compareTo(b) * a.intValue();
    }

    static double sum(List<? extends Number> all) {
        double sum = 0;
        for (Number each : all) sum += each.doubleValue();
        return sum;
    }

    static void fill(List<? super Integer> all) {
        all.add(7);
    }

    static <T> T either(T a, T b) {
        return b;
    }

    static class Pair<A, B> {
        final A first;
        final B second;

        Pair(A first, B second) {
            this.first = first;
            this.second = second;
        }

        <C> Pair<B, C> shift(C next) {
            return new Pair<>(second, next);
        }
    }

    static abstract class Builder<S extends Builder<S>> {
        int n;

        S more() {
            n++;
            return (S) this;
        }
    }

    static class Mine extends Builder<Mine> {
        String done() {
            return "n" + n;
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println(largest(Arrays.asList("b", "c", "a")).length());
        System.out.println(sign(5, 9));
        System.out.println(sum(Arrays.asList(1, 2.5, 3L)));
        List<Number> numbers = new ArrayList<>();
        fill(numbers);
        System.out.println(numbers);
        System.out.println(either(1, 2.0).intValue());
        System.out.println(new Pair<>(1, "ab").shift(2.5).first.length());
        System.out.println(new Mine().more().more().done());
        Map<String, List<int[]>> nested = new HashMap<>();
        nested.put("k", new ArrayList<>());
        nested.get("k").add(new int[] {3});
        nested.get("k").get(0)[0]++;
        System.out.println(nested.get("k").get(0)[0]);
        List<? extends List<? extends CharSequence>> deep = Arrays.asList(Arrays.asList("xyz"));
        System.out.println(deep.get(0).get(0).charAt(1));
        long wide = either(1, 2);
        System.out.println(wide);
    }
}
