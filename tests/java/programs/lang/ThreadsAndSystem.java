import java.util.Arrays;

public class ThreadsAndSystem {
    static void show(String what, java.util.concurrent.Callable<Object> call) {
        try { System.out.println(what + " -> " + call.call()); } catch (Exception e) { System.out.println(what + " -> " + e); }
    }

    public static void main(String[] args) {
        ThreadLocal<Integer> local = ThreadLocal.withInitial(() -> 1);
        local.set(2);
        show("own values", () -> {
            StringBuilder seen = new StringBuilder();
            Thread thread = new Thread(() -> seen.append(Thread.currentThread().getName()).append(local.get()), "helper");
            thread.start();
            thread.join();
            return seen + " " + local.get() + thread.isAlive();
        });
        show("twice", () -> { Thread thread = new Thread(); thread.start(); thread.join(); thread.start(); return null; });
        show("sleep", () -> { long start = System.currentTimeMillis(); Thread.sleep(20); return System.currentTimeMillis() - start >= 20; });
        show("interrupt", () -> { Thread.currentThread().interrupt(); Thread.sleep(1); return null; });
        show("properties", () -> System.setProperty("a.b", "true") + Boolean.getBoolean("a.b") + System.clearProperty("a.b") + System.getProperty("a.b", "gone"));
        show("empty key", () -> System.getProperty(""));
        show("copy", () -> { int[] numbers = {1, 2, 3, 4}; System.arraycopy(numbers, 0, numbers, 1, 3); return Arrays.toString(numbers); });
    }
}
