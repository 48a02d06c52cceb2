public class Scopes {
    static int x = 1;
    static String Scopes = "a field";
    int y = 2;

    static int x() {
        return 3;
    }

    static class x { static int x = 4; }

    interface Limits {
        int LIMIT = 5;

        class Nested {
            int n = 6;
        }
    }

    static class User implements Limits {
        int get() {
            return LIMIT + new Nested().n;
        }
    }

    static class Base {
        int y = 7;
        private int z = 8;

        String name() {
            return "base";
        }
    }

    int z = 9;

    String name() {
        return "outer";
    }

    class Inner extends Base {
        String get() {
            return y + name() + z;
        }
    }

    static class List { int own = 10; }

    static <String> String shadow(String value) {
        return value;
    }

    public static void main(String[] args) throws Exception {
        System.out.println(x + x());
        {
            int x = 20;
            System.out.println(x);
        }
        for (int x = 0; x < 1; x++) System.out.println(x);
        int x = (x = 2) * 2;
        System.out.println(x + Scopes.length());
        System.out.println(new x().x + new User().get());
        System.out.println(new Scopes().new Inner().get());
        System.out.println(new List().own + new java.util.ArrayList<java.lang.String>().size() + shadow(1));
    }
}
