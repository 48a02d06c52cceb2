import java.util.Arrays;
import java.util.Collections;
import java.util.Random;
import java.util.Stack;
import java.util.concurrent.Callable;

public class Vectors {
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

    static Object call(Stack<Integer> stack) {
        int at = pick(stack.size() + 2);
        Integer value = pick(9);
        switch (pick(14)) {
            case 0: return stack.push(value);
            case 1: return stack.pop();
            case 2: return stack.peek() + " " + stack.search(value) + stack.empty();
            case 3: return stack.get(at - 1);
            case 4: return stack.elementAt(at);
            case 5: return stack.set(at, value);
            case 6: stack.add(at, value); return stack.capacity();
            case 7: return stack.remove(at);
            case 8: stack.removeElementAt(at); return null;
            case 9: return stack.removeElement(value);
            case 10: return stack.addAll(at, Arrays.asList(1, 2, 3));
            case 11:
                return stack.firstElement() + " " + stack.lastElement() + stack.indexOf(value, at)
                        + stack.lastIndexOf(value, at);
            case 12: stack.setSize(at); return Collections.list(stack.elements());
            default:
                for (Integer each : stack) {
                    if (value.equals(each)) stack.remove(each);
                }
                return stack.clone();
        }
    }

    public static void main(String[] args) throws Exception {
        Stack<Integer> stack = new Stack<>();
        for (int i = 1; i <= 1500; i++) {
            note(() -> call(stack));
            if (i % 100 == 0) System.out.println(checksum + " " + stack);
        }
    }
}
