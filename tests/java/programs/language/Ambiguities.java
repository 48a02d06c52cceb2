import java.util.ArrayList;
import java.util.List;
import java.util.Map;

public class Ambiguities {
    static int a = 1, b = 2, c = 3;

    static boolean both(boolean x, boolean y) {
        return x && y;
    }

    static <T> T same(T t) {
        return t;
    }

    public static void main(String[] args) throws Exception {
        System.out.println(both(a<b, c> a));
        System.out.println((a) -b);
        System.out.println((int) -b);
        System.out.println((a) + (b));
        System.out.println((Integer) a + b);
        System.out.println((Object) (a));
        System.out.println((char) +65);
        System.out.println(a < b ? b >> a : c >>> a);
        System.out.println(a-- - --b + a++ + ++b);
        List<List<List<String>>> deep = new ArrayList<>();
        System.out.println(deep instanceof List<?> == true);
        System.out.println(Ambiguities.<String>same("s"));
        System.out.println(int[].class.getName() + int.class + Map.Entry[][].class.getSimpleName());
        System.out.println((long) (float) (byte) 300.7);
        System.out.println(a > 0 ? b > 5 ? 1 : 2 : 3);
        System.out.println(~a & b | c ^ a << 2);
        (a)++;
        (b) = 7;
        System.out.println(a + b);
    }
}
