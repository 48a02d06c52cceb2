public class CastMessages {
    static class A {}

    static class B extends A {}

    public static void main(String[] args) throws Exception {
        Object[] values = {"text", 1, new A(), new int[0], null};
        for (Object value : values) {
            try {
                System.out.println((B) value);
            } catch (ClassCastException e) {
                System.out.println(e.getMessage().split(" \\(")[0]);
            }
        }
        Object number = 1;
        System.out.println((int) number);
        try {
            System.out.println((long) number);
        } catch (ClassCastException e) {
            System.out.println(e.getMessage().split(" \\(")[0]);
        }
    }
}
