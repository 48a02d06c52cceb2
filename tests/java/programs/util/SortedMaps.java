import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Callable;

public class SortedMaps {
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

    static Object call(NavigableMap<Integer, Integer> map) {
        int key = pick(60);
        int value = pick(10);
        if (pick(3) == 0) return navigate(map, key);
        switch (pick(13)) {
            case 0: return map.put(key, value);
            case 1: return map.put(key, value);
            case 2: return map.put(key, value);
            case 3: return map.putIfAbsent(key, value);
            case 4: return map.merge(key, value, (a, b) -> a + b > 15 ? null : a + b);
            case 5: return map.computeIfAbsent(key, absent -> value == 0 ? null : value);
            case 6: return map.compute(key, (same, old) -> value == 0 ? null : value);
            case 7: return map.computeIfPresent(key, (same, old) -> value == 0 ? null : old + 1);
            case 8: return map.get(key) + " " + map.getOrDefault(key, -1) + map.containsKey(key);
            case 9: return map.replace(key, value) + " " + map.replace(key, value, 1);
            case 10: return map.remove(key);
            case 11: return map.keySet().remove(key);
            default: return pick(8) == 0 && map.values().removeIf(each -> each == value);
        }
    }

    static Object navigate(NavigableMap<Integer, Integer> map, int key) {
        switch (pick(10)) {
            case 0: return map.lowerKey(key) + " " + map.floorEntry(key) + map.ceilingKey(key) + map.higherEntry(key);
            case 1: return map.firstKey() + " " + map.lastEntry();
            case 2: return key < 30 ? map.pollFirstEntry() : map.navigableKeySet().pollLast();
            case 3: return map.descendingKeySet().toString();
            case 4: return map.headMap(key).toString() + map.tailMap(key);
            case 5: return map.subMap(key, pick(2) == 0, pick(60), pick(2) == 0).size();
            case 6: return navigate(map.descendingMap(), key);
            case 7: return navigate(map.tailMap(pick(40), pick(2) == 0), key);
            case 8: return navigate(map.headMap(20 + pick(40), pick(2) == 0), key);
            default: return map.put(key, 1) + " " + map.remove(pick(60));
        }
    }

    static Comparator<Integer> watched(Comparator<Integer> order) {
        return (a, b) -> {
            checksum = checksum * 31 + a * 64 + b;
            return order.compare(a, b);
        };
    }

    public static void main(String[] args) throws Exception {
        List<Comparator<Integer>> orders =
                Arrays.asList(null, watched(Comparator.reverseOrder()), watched((a, b) -> a / 3 - b / 3),
                        watched((a, b) -> a > b ? 1 : -1), watched((a, b) -> a.equals(b) ? 0 : (a + b) % 3 - 1));
        for (Comparator<Integer> order : orders) {
            TreeMap<Integer, Integer> map = new TreeMap<>(order);
            for (int round = 0; round < 6; round++) {
                TreeMap<Integer, Integer> copy = new TreeMap<>(map);
                for (int i = 0; i < 150; i++) note(() -> call(copy));
                map = copy;
                System.out.println(checksum + " " + map.size());
            }
            System.out.println(map);
            TreeSet<Integer> set = new TreeSet<>(map.navigableKeySet());
            for (int i = 0; i < 60; i++)
                note(()
                                -> set.add(pick(60)) + " " + set.remove(pick(60)) + set.ceiling(pick(60))
                                + set.headSet(pick(60)));
            System.out.println(checksum + " " + set);
        }
    }
}
