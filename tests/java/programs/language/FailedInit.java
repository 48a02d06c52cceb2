public class FailedInit {
    static class Broken { static int value = Integer.parseInt("x"); }

    static class Fatal {
        static int value;
        static {
            if (value == 0) throw new StackOverflowError("own");
        }
    }

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 2; i++) {
            try {
                System.out.println(Broken.value);
            } catch (ExceptionInInitializerError e) {
                System.out.println("first " + e.getMessage() + " " + e.getCause());
            } catch (NoClassDefFoundError e) {
                System.out.println(e);
            }
        }
        try {
            System.out.println(Fatal.value);
        } catch (Error e) {
            System.out.println(e);
        }
    }
}
