public class InitOrder {
    static int note(String what) {
        System.out.println(what);
        return 1;
    }

    static class Base {
        static int s = note("Base static field");
        static {
            note("Base static block");
        }
        int f = note("Base field");
        { note("Base block"); }

        Base() {
            note("Base()");
            show();
        }

        void show() {}
    }

    static class Derived extends Base {
        static {
            note("Derived static block");
        }
        int count = 5;
        final int constant = 7;
        String text = "set";

        Derived() {
            this(1);
            note("Derived()");
        }

        Derived(int n) {
            note("Derived(int)");
            show();
        }

        void show() {
            System.out.println(count + " " + constant + " " + text);
        }
    }

    public static void main(String[] args) throws Exception {
        note("main");
        new Derived();
        new Derived(2);
    }
}
