public class Constants {
    static final String AB = "a"
            + "b";
    static final int BIG = 1 << 20;
    static final long WRAPPED = 24 * 60 * 60 * 1000 * 1000;
    static String changing = "a";
    static final char LETTER = 'a' + 1;
    static final int LATE;
    static {
        LATE = 4;
    }

    public static void main(String[] args) throws Exception {
        final String a = "a";
        String loose = "a";
        System.out.println((AB == "ab") + " " + (a + "b" == "ab") + " " + (loose + "b" == "ab") + " "
                + (changing + "b" == AB) + " " + ((loose + "b").intern() == AB) + " " + (new String("ab") == AB) + " "
                + (loose + "" == loose));
        System.out.println(("x" + 1 + 'c' + 1.5 + true + 2L + 1f) == "x1c1.5true21.0");
        System.out.println(("a" + LETTER) == AB);
        System.out.println((true ? "a" : "b") + (String) "b" == AB);
        System.out.println("4" == "" + LATE);
        final int small = 100;
        byte fits = small + 27;
        char letter = small;
        System.out.println(fits + " " + letter + " " + WRAPPED + " " + BIG * BIG + " " + 1 / 2 * 2.0 + " " + 1.0 / 0
                + " " + 0.0 / 0 + " " + Integer.MIN_VALUE / -1 + " " + Long.MIN_VALUE % -1 + " " + (int) 1e20 + " "
                + (byte) 200 + " " + (0.1f + 0.2f));
        try {
            System.out.println(1 / 0);
        } catch (ArithmeticException e) {
            System.out.println(e.getMessage());
        }
    }
}
