import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class Conditionals {
    static String type(Object value) {
        return value == null ? "null" : value.getClass().getSimpleName() + value;
    }

    static <T> T same(T value) {
        return value;
    }

    public static void main(String[] args) throws Exception {
        boolean yes = args.length == 0;
        int i = 66;
        byte b = 1;
        short s = 2;
        Integer none = null;
        System.out.println(type(yes ? 1 : 2.0) + type(yes ? 'a' : 0) + type(yes ? 'a' : i) + type(yes ? 'a' : 70000)
                + type(yes ? b : s) + type(yes ? b : 100) + type(yes ? b : 200) + type(yes ? b : 'a'));
        System.out.println(type(yes ? Integer.valueOf(1) : Double.valueOf(2)) + type(yes ? 1 : "s")
                + type(yes ? null : 0) + type(yes ? none : none) + type(yes ? 1L : 1f) + type(yes ? (Object) 1 : 2.0));
        try {
            System.out.println(type(yes ? none : 0));
        } catch (NullPointerException e) {
            System.out.println("unboxed");
        }
        try {
            Integer n = !yes ? 1 : yes ? null : 2;
        } catch (NullPointerException e) {
            System.out.println("unboxed inside");
        }
        System.out.println((yes ? new StringBuilder("ab") : "c").length());
        List<String> list = yes ? new ArrayList<>() : Collections.emptyList();
        System.out.println(list);
        long wide = yes ? same(3) : 4L;
        System.out.println(wide);
        Double boxed = yes ? 1 : 2.0;
        System.out.println(boxed);
        System.out.println(yes ? 'x' : 0);
    }
}
