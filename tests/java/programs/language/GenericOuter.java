import java.util.Arrays;

public class GenericOuter {
    static class Task<K, V> {
        abstract class Context {
            abstract void write(K key, V value);
            K last;
        }

        void run(K key, V value, Context context) {
            context.write(key, value);
        }

        Context printer() {
            return new Context() {
                void write(K key, V value) {
                    last = key;
                    System.out.println(key + "=" + value);
                }
            };
        }
    }

    static class Counting extends Task<String, Integer> {
        @Override
        void run(String key, Integer value, Context context) {
            context.write(key, value + 1);
            System.out.println(context.last.length());
        }
    }

    static class Spelt extends Task<String, Long> {
        @Override
        void run(String key, Long value, Task<String, Long>.Context context) {
            context.write(key, 2 * value);
        }
    }

    static class Loose extends Task<String, Long> {
        @Override
        void run(String key, Long value, Task.Context context) {
            context.write(1, 2);
        }
    }

    public static void main(String[] args) throws Exception {
        Task<String, Integer> task = new Counting();
        task.run("abc", 1, task.printer());
        for (Task<String, Long> each : Arrays.asList(new Spelt(), new Loose())) each.run("k", 4L, each.printer());
    }
}
