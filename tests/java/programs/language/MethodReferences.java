import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

public class MethodReferences {
    static class Item {
        final String name;

        Item() {
            this("none");
        }

        Item(String name) {
            this.name = name;
        }

        String name() {
            return name;
        }

        static String join(String... parts) {
            return parts.length + " parts";
        }
    }

    static class Special extends Item {
        String name() {
            return "special";
        }

        Supplier<String> both() {
            Supplier<String> above = super::name;
            Supplier<String> own = this::name;
            return () -> above.get() + own.get();
        }
    }

    static Item make() {
        System.out.println("receiver made");
        return new Item("made");
    }

    public static void main(String[] args) throws Exception {
        Function<String, Integer> parse = Integer::parseInt;
        ToLongFunction<String> length = String::length;
        BiFunction<String, String, Boolean> starts = String::startsWith;
        System.out.println(parse.apply("12") + length.applyAsLong("abc") + " " + starts.apply("ab", "a"));
        Supplier<Item> plain = Item::new;
        Function<String, Item> named = Item::new;
        IntFunction<int[][]> arrays = int[][] ::new;
        Function<int[], int[]> copy = int[] ::clone;
        System.out.println(
                plain.get().name + named.apply("x").name + arrays.apply(3).length + copy.apply(new int[2]).length);
        Supplier<String> bound = make()::name;
        System.out.println("before use");
        System.out.println(bound.get() + bound.get());
        BinaryOperator<String> join = Item::join;
        System.out.println(join.apply("a", "b"));
        System.out.println(new Special().both().get());
        Function<Item, String> virtual = Item::name;
        System.out.println(virtual.apply(new Special()));
        BinaryOperator<Long> larger = Math::max;
        System.out.println(larger.apply(1L, 2L));
        Function<Character, String> text = String::valueOf;
        System.out.println(text.apply('c'));
        Consumer<Object> print = System.out::println;
        print.accept(1.5);
        Item none = null;
        try {
            Supplier<String> never = none::name;
            System.out.println("made");
        } catch (NullPointerException e) {
            System.out.println("null receiver");
        }
    }
}
