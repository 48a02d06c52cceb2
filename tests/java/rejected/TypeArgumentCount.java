public class TypeArgumentCount {
    public static void main(String[] args) {
        java.util.Map<String> all; // error
    }
}
