import java.util.ArrayList;
import java.util.Comparator;
import java.util.function.BinaryOperator;

public class NewerSyntax {
    interface Greeter {
        private String name() {
            return "you";
        }

        default String greet() {
            return "hi " + name();
        }
    }

    public static void main(String[] args) throws Exception {
        var list = new ArrayList<String>();
        list.add("ab");
        for (var each : list) System.out.println(each.length());
        for (var i = 0L; i < 1; i++) System.out.println(i);
        var anonymous = new Object() { int n = 4; };
        System.out.println(anonymous.n);
        Comparator<String> diamond = new Comparator<>() {
            public int compare(String a, String b) {
                return a.length() - b.length();
            }
        };
        System.out.println(diamond.compare("a", ""));
        AutoCloseable door = () -> System.out.println("closed");
        try (door) {
            System.out.println(new Greeter() {}.greet());
        }
        BinaryOperator<Integer> add = (var a, var b) -> a + b;
        System.out.println(add.apply(1, 2));
        int var = 3;
        System.out.println(var);
    }
}
