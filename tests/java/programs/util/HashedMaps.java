import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

public class HashedMaps {
    static final Random RANDOM = new Random(11);
    static int checksum;

    static int pick(int bound) {
        return RANDOM.nextInt(bound);
    }

    /**
     * Folds what a call gives, or throws, into the checksum. The JVM words a NullPointerException from its bytecode.
     */
    static void note(Callable<Object> call) {
        String result;
        try {
            result = Arrays.deepToString(new Object[] {call.call()});
        } catch (NullPointerException | ClassCastException e) {
            result = e.getClass().getName();
        } catch (Exception e) {
            result = e.toString();
        }
        checksum = checksum * 31 + result.hashCode();
    }

    static Object call(Map<Object, Integer> map, Object key, boolean removes) {
        int value = removes ? pick(10) : 1 + pick(9);
        switch (pick(13)) {
            case 0: return map.put(key, value);
            case 1: return map.put(key, value);
            case 2: return map.put(key, value);
            case 3: return map.putIfAbsent(key, value);
            case 4: return map.merge(key, value, (a, b) -> removes && a + b > 15 ? null : a + b);
            case 5: return map.computeIfAbsent(key, absent -> value == 0 ? null : value);
            case 6: return map.compute(key, (same, old) -> value == 0 ? null : value);
            case 7: return map.computeIfPresent(key, (same, old) -> value == 0 ? null : old + 1);
            case 8: return map.get(key) + " " + map.getOrDefault(key, -1) + map.containsKey(key);
            case 9: return map.replace(key, value) + " " + map.replace(key, value, 1);
            case 10: return removes ? map.remove(key) : map.containsValue(value);
            case 11: return removes && (map.remove(key, value) || map.keySet().remove(key));
            default: return removes && pick(8) == 0 && map.values().removeIf(each -> each == value);
        }
    }

    static void exercise(String name, Map<Object, Integer> map, Supplier<Object> keys, boolean removes) {
        for (int i = 1; i <= 500; i++) {
            note(() -> call(map, keys.get(), removes));
            if (i % 10 == 0) note(map::toString);
        }
        note(() -> new HashMap<>(map));
        note(() -> new HashSet<>(map.keySet()));
        note(() -> new Hashtable<>(map));
        note(() -> new ConcurrentHashMap<>(map));
        note(() -> {
            Map<Object, Integer> small = new HashMap<>(2);
            small.put(-1, 0);
            small.putAll(map);
            return small;
        });
        map.forEach((key, value) -> note(() -> key));
        note(() -> {
            for (Object key : map.keySet()) {
                if (map.size() < 400) map.put("n" + pick(9999), 0);
            }
            return map;
        });
        System.out.println(name + " " + checksum + " " + map.size() + " " + map.hashCode());
    }

    /** "Aa" and "BB" have one hash code, so all these texts have. */
    static Object collidingText() {
        String text = "";
        for (int i = 0; i < 5; i++) text += pick(2) == 0 ? "Aa" : "BB";
        return text;
    }

    public static void main(String[] args) throws Exception {
        List<Supplier<Object>> kinds = Arrays.asList(()
                                                             -> "k" + pick(300),
                ()
                        -> pick(20),
                () -> pick(60) * 64, () -> pick(200) * 32 + pick(2), () -> pick(40) << 10, HashedMaps::collidingText);
        for (Supplier<Object> keys : kinds) {
            exercise("HashMap", new HashMap<>(), keys, true);
            exercise("sized", new HashMap<>(pick(9), 0.5f + pick(3)), keys, true);
            exercise("LinkedHashMap", new LinkedHashMap<>(4, 0.75f, pick(2) == 0), keys, true);
            exercise("Hashtable", new Hashtable<>(), keys, true);
            exercise("Concurrent", new ConcurrentHashMap<>(), keys, kinds.indexOf(keys) < 2);
        }
    }
}
