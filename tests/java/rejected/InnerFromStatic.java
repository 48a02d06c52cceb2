public class InnerFromStatic {
    class Part {}

    public static void main(String[] args) {
        new Part(); // error
    }
}
