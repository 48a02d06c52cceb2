public class LazyClasses {
    static class Parent {
        static int inherited = 3;
        static {
            System.out.println("Parent");
        }
    }

    static class Child extends Parent {
        static final int CONSTANT = 4;
        static final String TEXT = "a" + 1;
        static final Integer BOXED = 9;
        static {
            System.out.println("Child");
        }
    }

    static class Egg { static int value = Hen.value + 1; }

    static class Hen { static int value = Egg.value + 10; }

    static class Early {
        static Early only = new Early();
        static int reset = 0;
        static int kept;

        Early() {
            reset++;
            kept++;
        }
    }

    interface Plain {
        int N = say("Plain");
    }
    interface WithDefault {
        int N = say("WithDefault");

        default void m() {}
    }

    static class Both implements Plain, WithDefault {
        static {
            say("Both");
        }
    }

    static int say(String what) {
        System.out.println(what);
        return 1;
    }

    public static void main(String[] args) throws Exception {
        System.out.println(Child.CONSTANT + Child.TEXT);
        System.out.println(new Child[2].length);
        System.out.println(Child.class.getSimpleName());
        System.out.println(Child.inherited);
        System.out.println(Child.BOXED);
        System.out.println(Egg.value + " " + Hen.value);
        System.out.println(Early.reset + " " + Early.kept);
        new Both();
        System.out.println(Plain.N);
    }
}
