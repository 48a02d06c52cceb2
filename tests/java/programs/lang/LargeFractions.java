import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.util.Random;

/** Sums of money in a float soon pass 2^24. From there up to 2^63, JDK 17 prints more digits than are needed. */
public class LargeFractions {
    public static void main(String[] args) {
        Random random = new Random(2);
        for (int bits = 22; bits < 64; bits++) {
            int checksum = 0;
            long whole = 0;
            for (int i = 0; i < 40; i++) {
                whole = random.nextLong() >> 64 - bits;
                checksum = 31 * checksum + ((float) whole + " " + (double) whole).hashCode();
            }
            System.out.printf("%s %s %.1f %.1f %s %s %d%n", (float) whole, (double) whole, (float) whole, (double) whole,
                    new DecimalFormat("#").format((double) whole), BigDecimal.valueOf((double) whole), checksum);
        }
        System.out.println(1e10f + " " + 1e18 + " " + (float) Integer.MAX_VALUE + " " + 123456789f + " " + 9.999999999e17f);
    }
}
