import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.Callable;

public class RandomNumbers {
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

    public static void main(String[] args) throws Exception {
        for (int round = 0; round < 20; round++) {
            Random random = new Random(RANDOM.nextLong());
            for (int i = 0; i < 10; i++) {
                int bound = RANDOM.nextInt() >> pick(31);
                note(() -> random.nextInt(bound));
                note(() -> random.nextInt(-5, bound));
                note(() -> random.nextLong(bound * 4000000000L));
                note(() -> random.nextLong() + " " + random.nextBoolean() + Float.floatToIntBits(random.nextFloat()));
                note(() -> Double.doubleToLongBits(random.nextDouble(-1, bound)));
                note(() -> Double.doubleToLongBits(random.nextGaussian()));
                note(() -> Double.doubleToLongBits(StrictMath.log(Math.scalb(random.nextDouble(), pick(2100) - 1070))));
                note(() -> Double.doubleToLongBits(StrictMath.log(1 + random.nextGaussian() / 1e6)));
                note(() -> {
                    byte[] bytes = new byte[pick(7)];
                    random.nextBytes(bytes);
                    return bytes;
                });
                note(() -> random.ints(2, 0, 10).sum());
            }
            System.out.println(checksum);
        }
    }
}
