import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.Random;
import java.util.concurrent.Callable;

public class Lists {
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

    static Object call(List<Integer> list) {
        int at = pick(list.size() + 3) - 1;
        Integer value = pick(12);
        List<Integer> few = Arrays.asList(pick(12), pick(12), pick(12));
        switch (pick(20)) {
            case 0: return list.add(value);
            case 1: list.add(at, value); return null;
            case 2: return list.addAll(few);
            case 3: return list.addAll(at, few);
            case 4: return list.get(at);
            case 5: return list.set(at, value);
            case 6: return list.remove(at);
            case 7: return list.remove(value);
            case 8:
                return list.indexOf(value) + " " + list.lastIndexOf(value) + list.contains(value)
                        + list.containsAll(few);
            case 9: return list.removeAll(few);
            case 10: return list.removeIf(each -> each % 7 == value);
            case 11: list.sort(value < 6 ? null : Comparator.reverseOrder()); return null;
            case 12: list.replaceAll(each -> (each + 1) % 12); return null;
            case 13: return list.hashCode() + " " + list.equals(new LinkedList<>(list)) + list.equals(few);
            case 14: return list.toArray(new Integer[value]);
            case 15:
                for (Integer each : list) {
                    if (each.equals(value)) list.remove(each);
                }
                return null;
            case 16:
                ListIterator<Integer> cursor = list.listIterator(at);
                for (int i = 0; i < 4; i++) note(() -> move(cursor));
                return cursor.nextIndex();
            case 17: return list.subList(at, pick(list.size() + 2));
            case 18:
                List<Integer> part = list.subList(0, list.size() / 3);
                part.add(value);
                part.remove(0);
                if (value < 3) part.clear();
                if (value > 9) list.add(1);
                return part.size();
            default:
                Collections.rotate(list, at);
                Collections.reverse(list);
                Collections.shuffle(list, RANDOM);
                return Collections.max(list) + " " + Collections.frequency(list, value);
        }
    }

    static Object move(ListIterator<Integer> cursor) {
        switch (pick(5)) {
            case 0: return cursor.next();
            case 1: return cursor.previous();
            case 2: cursor.remove(); return null;
            case 3: cursor.set(1); return null;
            default: cursor.add(2); return cursor.hasNext();
        }
    }

    public static void main(String[] args) throws Exception {
        for (List<Integer> list : Arrays.<List<Integer>>asList(new ArrayList<>(), new LinkedList<>())) {
            for (int i = 1; i <= 1500; i++) {
                note(() -> call(list));
                note(list::toString);
                if (i % 100 == 0) System.out.println(checksum + " " + list);
            }
        }
    }
}
