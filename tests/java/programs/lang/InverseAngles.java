import java.util.Random;

/** Every bit counts, since jobs print distances on the globe in full. */
public class InverseAngles {
    public static void main(String[] args) {
        double[] edges = {0.0, -0.0, 1, -1, 0.5, -0.5, 2, 1e-20, -1e30, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN};
        for (double y : edges) {
            System.out.print(Math.asin(y) + " " + Math.acos(y) + " " + Math.atan(y) + " |");
            for (double x : edges)
                System.out.print(" " + Math.atan2(y, x));
            System.out.println();
        }
        Random random = new Random(4);
        for (int round = 0; round < 8; round++) {
            long[] checksums = new long[4];
            for (int i = 0; i < 1000; i++) {
                double a = 2 * random.nextDouble() - 1;
                double b = Math.scalb(random.nextDouble() - 0.5, random.nextInt(12) - 4);
                double[] angles = {Math.asin(a), StrictMath.acos(a), Math.atan(b), Math.atan2(a, b)};
                for (int k = 0; k < 4; k++)
                    checksums[k] = 31 * checksums[k] + Double.doubleToLongBits(angles[k]);
            }
            System.out.println(java.util.Arrays.toString(checksums));
        }
    }
}
