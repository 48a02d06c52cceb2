import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

public class Lambdas {
    interface Op {
        int apply(int a, int b);
    }
    int field = 1;
    static int counter;

    Supplier<Integer> reader() {
        return () -> this.field + field++;
    }

    final Runnable early = () -> System.out.println("field is " + field);
    static final IntUnaryOperator FACTORIAL = n -> n < 2 ? 1 : n * Lambdas.FACTORIAL.applyAsInt(n - 1);

    public static void main(String[] args) throws Exception {
        Op add = (a, b) -> a + b;
        Op max = (int a, final int b) -> {
            if (a > b) return a;
            return b;
        };
        System.out.println(add.apply(1, max.apply(2, 3)));
        Function<Integer, Function<Long, Function<Double, String>>> curried = a -> b -> c -> a + " " + b + " " + c;
        System.out.println(curried.apply(1).apply(2L).apply(3.0));
        List<IntSupplier> later = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            int copy = i;
            later.add(() -> copy * 10 + counter++);
        }
        for (long each : new long[] {7, 8}) later.add(() -> (int) each);
        for (IntSupplier each : later) System.out.println(each.getAsInt());
        Lambdas owner = new Lambdas();
        owner.reader().get();
        System.out.println(owner.reader().get());
        owner.early.run();
        System.out.println(FACTORIAL.applyAsInt(5));
        Object cast = (Runnable & Serializable) () -> System.out.println("cast");
        ((Runnable) cast).run();
        Op chosen = args.length == 0 ? (a, b) -> a - b : add;
        System.out.println(chosen.apply(5, 3));
        Consumer<String> dropsResult = s -> s.length();
        dropsResult.accept("");
    }
}
