import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.StringTokenizer;
import java.util.concurrent.Callable;

public class BitsAndTokens {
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

    static Object call(BitSet bits) {
        int from = pick(200) - 2;
        int to = from + pick(40) - 2;
        BitSet other = new BitSet();
        other.set(pick(9), 9 + pick(300));
        switch (pick(9)) {
            case 0: bits.set(from); return bits.size();
            case 1: bits.set(from, to); return bits.length();
            case 2: bits.clear(from, to); return bits.cardinality();
            case 3: bits.flip(from, to); return bits.hashCode();
            case 4: return bits.get(from) + " " + bits.get(from, to);
            case 5: return bits.nextSetBit(from) + " " + bits.nextClearBit(from) + bits.previousSetBit(from);
            case 6: bits.and(other); return bits.isEmpty();
            case 7: bits.xor(other); return bits.intersects(other);
            default: bits.andNot(other); return bits.equals(bits.clone());
        }
    }

    static Object call(StringTokenizer tokens) {
        switch (pick(4)) {
            case 0: return tokens.nextToken();
            case 1: return tokens.nextElement();
            case 2: return tokens.hasMoreTokens() + " " + tokens.countTokens();
            default: return tokens.nextToken(pick(2) == 0 ? "," : " 😀");
        }
    }

    public static void main(String[] args) throws Exception {
        BitSet bits = new BitSet();
        for (int round = 0; round < 20; round++) {
            for (int i = 0; i < 20; i++) note(() -> call(bits));
            System.out.println("bits " + checksum);
        }
        String[] parts = {"a", "bc", " ", ",", "\t", "😀"};
        for (int round = 1; round <= 200; round++) {
            String text = "";
            for (int i = pick(14); i > 0; i--) text += parts[pick(6)];
            StringTokenizer tokens =
                    round % 2 == 0 ? new StringTokenizer(text) : new StringTokenizer(text, ", ", pick(2) == 0);
            for (int i = 0; i < 6; i++) note(() -> call(tokens));
            if (round % 20 == 0) System.out.println("tokens " + checksum);
        }
    }
}
