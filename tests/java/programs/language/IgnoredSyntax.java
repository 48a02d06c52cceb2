public class IgnoredSyntax {
    @interface Marker {
        String value() default "x";
        int[] numbers() default {1, 2};
    }
    @FunctionalInterface
    interface Action {
        void run();
        boolean equals(Object other);
    }
    ;
    @Deprecated private static volatile transient int count;
    ;

    @SafeVarargs
    @SuppressWarnings({"unchecked", "unused"})
    static synchronized strictfp<T> int size(@Marker(value = "p", numbers = 3) final T... all) {
        return all.length;
    }

    public static void main(String[] args) throws Exception {
        @Marker int local = 1;
        assert++ local > 5 : "off";
        synchronized (IgnoredSyntax.class) {
            count += local;
        }
        Action action = () -> System.out.println(count + size(1, 2));
        action.run();
        Object none = null;
        try {
            synchronized (none) {
                System.out.println("never");
            }
        } catch (NullPointerException e) {
            System.out.println("no lock");
        }
    }
}
