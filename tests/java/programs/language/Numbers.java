public class Numbers {
    public static void main(String[] args) throws Exception {
        char c = 'a';
        int minus = -17;
        long one = 1;
        System.out.println(c + 1);
        System.out.println((char) (c + 1));
        System.out.println("" + c + 1 + (c + 1) + +c);
        System.out.println(1 + 2 + "3" + 4 + 5);
        System.out.println(c++ + ++c);
        System.out.println((1 << 33 + args.length) + " " + (one << 33) + " " + (1 << one + 32) + " " + (minus >> 2)
                + " " + (minus >>> 28) + " " + ((long) minus >>> 60) + " " + (1 << minus));
        System.out.println(minus / 5 + " " + minus % 5 + " " + 17 % -5 + " " + minus % 2.5 + " " + (minus & 0xff) + " "
                + (minus & Integer.MAX_VALUE % 3));
        double[] all = {Double.NaN, 1e30, -1e30, -1.9, 3e9, -0.0};
        for (double d : all)
            System.out.println((int) d + " " + (long) d + " " + (short) d + " " + (int) (char) d + " " + (byte) d + " "
                    + (float) d + " " + (d < 0) + !(d >= 0) + (d != d) + (d == 0));
        int least = Integer.MIN_VALUE;
        long leastLong = Long.MIN_VALUE;
        int minusOne = -1;
        System.out.println(-least + " " + least / minusOne + " " + least % minusOne + " " + leastLong / minusOne + " "
                + (least - 1) + " " + (float) (leastLong + 1) + " " + (int) (one << 32 | 5));
        float third = 1f / 3;
        System.out.println(third * 3 + " " + (double) third + " " + (third == 1.0 / 3) + " "
                + (16777217 == 16777216f + args.length));
    }
}
