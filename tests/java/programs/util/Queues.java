import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.Callable;

public class Queues {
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

    static Object call(Queue<Integer> queue) {
        Integer value = pick(30);
        switch (pick(10)) {
            case 0: return queue.add(value) && queue.offer(pick(30)) && queue.offer(pick(30));
            case 1: return queue.poll();
            case 2: return queue.remove();
            case 3: return queue.peek() + " " + queue.element() + queue.contains(value);
            case 4: return queue.remove(value);
            case 5: return queue.removeIf(each -> each % 20 == value);
            case 6:
                List<Integer> seen = new ArrayList<>();
                for (Iterator<Integer> each = queue.iterator(); each.hasNext();) {
                    seen.add(each.next());
                    if (pick(12) == 0) each.remove();
                }
                return seen;
            case 7:
                for (Integer each : queue) {
                    if (each.equals(value)) queue.remove(each);
                }
                return null;
            case 8: return new PriorityQueue<>(new ArrayList<>(queue));
            default: return queue instanceof Deque ? atEnds((Deque<Integer>) queue, value) : queue.add(value);
        }
    }

    static Object atEnds(Deque<Integer> deque, Integer value) {
        switch (pick(4)) {
            case 0: deque.push(value); return deque.offerFirst(value + 1);
            case 1: return deque.pollLast();
            case 2: return deque.getLast() + " " + deque.pop();
            default: return deque.removeLastOccurrence(value);
        }
    }

    public static void main(String[] args) throws Exception {
        for (Queue<Integer> queue : Arrays.<Queue<Integer>>asList(new ArrayDeque<>(), new LinkedList<>(),
                     new PriorityQueue<>(), new PriorityQueue<>((a, b) -> a / 4 < b / 4 ? 1 : -1))) {
            for (int i = 1; i <= 800; i++) {
                note(() -> call(queue));
                note(queue::toString);
                if (i % 100 == 0) System.out.println(checksum + " " + queue);
            }
        }
    }
}
