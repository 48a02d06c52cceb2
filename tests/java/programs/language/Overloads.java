import java.util.ArrayList;
import java.util.List;

public class Overloads {
    static String f(long n) {
        return "long";
    }

    static String f(Integer n) {
        return "Integer";
    }

    static String f(Object n) {
        return "Object";
    }

    static String f(double n) {
        return "double";
    }

    static String f(int... n) {
        return "varargs";
    }

    static String g(Object o) {
        return "Object";
    }

    static String g(CharSequence o) {
        return "CharSequence";
    }

    static String g(String o) {
        return "String";
    }

    static String h(short n) {
        return "short";
    }

    static String h(int n) {
        return "int";
    }

    static String h(float n) {
        return "float";
    }

    static <T> String k(T t) {
        return "T";
    }

    static <T extends Number> String k(T t) {
        return "Number";
    }

    static String k(List<String> t) {
        return "List";
    }

    static <T> String erased(T t) {
        return g(t);
    }

    static class Point {
        boolean equals(Point other) {
            return true;
        }

        String m(long n) {
            return "base long";
        }

        String n(int n) {
            return "base int";
        }
    }

    static class Sub extends Point {
        String m(int n) {
            return "sub int";
        }

        String n(long n) {
            return "sub long";
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println(f(1) + f((Integer) 1) + f((Short) (short) 1) + f(1f) + f('c') + f() + f(true) + f(1, 2));
        System.out.println(g(null) + g(new StringBuilder()) + g((Object) "s") + g(1) + erased("s"));
        byte b = 1;
        System.out.println(h(b) + h('c') + h(1L) + h(b + b));
        System.out.println(k("s") + k(1) + k(new ArrayList<>()));
        Point p = new Sub();
        Object o = p;
        System.out.println(p.equals(p) + " " + new Point().equals(o) + p.m(1) + new Sub().m(1) + new Sub().n(1));
        char[] letters = {'h', 'i'};
        System.out.println(letters);
        System.out.println(String.valueOf(letters) + new StringBuilder('a').append('a' + 1).append((char) 98).append(b)
                + Math.round(2.5f) + Math.abs(-1L) + Math.max(1, 2f));
    }
}
