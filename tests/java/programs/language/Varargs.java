public class Varargs {
    static String count(Object... all) {
        return all == null ? "null" : all.getClass().getSimpleName() + all.length;
    }

    static <T> String typed(T... all) {
        return all.getClass().getSimpleName() + all.length;
    }

    static long sum(int first, long... rest) {
        for (long each : rest) first += each;
        return first;
    }

    static String pick(String... all) {
        return "String";
    }

    static String pick(Object... all) {
        return "Object";
    }

    static String rows(int[]... all) {
        return "rows" + all.length;
    }

    Varargs(String... all) {
        System.out.println("made of " + all.length);
    }

    static class Child extends Varargs {}

    public static void main(String[] args) throws Exception {
        System.out.println(count() + count(1, "a") + count((Object[]) null) + count((Object) null)
                + count(new String[3]) + count(new int[3]) + count(new String[3], 1));
        System.out.println(
                typed("a", "b") + typed(1) + typed(new int[2]) + typed() + typed(new Integer[2]) + typed(1, 2.0));
        System.out.println(sum(1) + " " + sum(1, 2, 'a', 4L, Integer.valueOf(5)));
        System.out.println(pick() + pick("a") + pick("a", 1) + rows(new int[4]) + rows(new int[4][]));
        new Child();
        new Varargs("a", "b") {};
    }
}
