import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

public class LambdaOverloads {
    static String call(Runnable action) {
        return "Runnable";
    }

    static <T> String call(Supplier<T> action) {
        return "Supplier";
    }

    static String measure(ToIntFunction<String> f) {
        return "int";
    }

    static String measure(ToDoubleFunction<String> f) {
        return "double";
    }

    static String measure(Function<String, Object> f) {
        return "Object";
    }

    static String arity(Function<String, String> f) {
        return "one";
    }

    static String arity(BinaryOperator<String> f) {
        return "two";
    }

    static void nothing() {}

    public static void main(String[] args) throws Exception {
        System.out.println(call(() -> {}));
        System.out.println(call(() -> 1));
        System.out.println(call(() -> nothing()));
        System.out.println(call(() -> "".length()));
        System.out.println(call(() -> { throw new Error(); }));
        System.out.println(call(LambdaOverloads::nothing));
        System.out.println(measure((String s) -> 1));
        System.out.println(measure((String s) -> 1.0));
        System.out.println(measure((String s) -> s));
        System.out.println(measure(String::length));
        System.out.println(arity(a -> a));
        System.out.println(arity((a, b) -> a));
    }
}
