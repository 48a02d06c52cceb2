public class Literals {
    public static void main(String[] args) throws Exception {
        System.out.println(0x7fff_ffff + " " + 0xFFFFFFFF + " " + 017 + " " + 0b101 + " " + -2147483648 + " "
                + -9223372036854775808L + " " + 0xFFFFFFFFL);
        System.out.println(1e3 + " " + .5f + " " + 1.d + " " + 0x1.8p1 + " " + 1_0.0_1 + " " + 4.9e-324 + " " + 1e-45f
                + " " + 09.5 + " " + 3f);
        System.out.println("tab\t\"q\" \\ \101\0601 \u4e2d文 😀".length() + " " + (int) '\'' + (int) '\177'
                + (int) '\u0041' + (int) '\b' + (int) '\f');
        int 数量 = 2, $a_1 = 3;
        System.out.println(数量 * $a_1 /* inner */ + "// no comment");
    }
}
