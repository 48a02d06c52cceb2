import java.util.ArrayList;
import java.util.List;

public class HeapPollution {
    static <T> T pretend(Object value) {
        return (T) value;
    }

    static <T> T[] makeArray() {
        return (T[]) new Object[1];
    }

    static void takeObject(Object value) {}

    static class Holder<T> { T value; }

    static void attempt(String name, Runnable action) {
        try {
            action.run();
            System.out.println(name + " passes");
        } catch (ClassCastException e) {
            System.out.println(name + " fails");
        }
    }

    public static void main(String[] args) throws Exception {
        List<String> list = new ArrayList<>();
        ((List) list).add(1);
        Holder<String> holder = new Holder<>();
        ((Holder) holder).value = 1;
        attempt("dropped", () -> list.get(0));
        attempt("as Object", () -> { Object o = list.get(0); });
        attempt("as String", () -> { String s = list.get(0); });
        attempt("argument", () -> takeObject(list.get(0)));
        attempt("receiver", () -> list.get(0).length());
        attempt("Object's method", () -> list.get(0).getClass());
        attempt("loop", () -> {
            for (String s : list) {
            }
        });
        attempt("Object loop", () -> {
            for (Object s : list) {
            }
        });
        attempt("lambda", () -> list.forEach(s -> {}));
        attempt("field", () -> holder.value.length());
        attempt("compared", () -> takeObject(list.get(0) == null));
        attempt("unboxed", () -> { int n = HeapPollution.<Integer>pretend("x"); });
        attempt("array", () -> { String[] all = makeArray(); });
        attempt("joined", () -> takeObject("" + list.get(0)));
    }
}
