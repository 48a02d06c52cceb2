public class ProtectedMethod {
    public static void main(String[] args) {
        new Object().clone(); // error
    }
}
