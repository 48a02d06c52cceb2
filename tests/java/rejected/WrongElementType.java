public class WrongElementType {
    public static void main(String[] args) {
        java.util.List<String> names = null;
        names.add(1); // error
    }
}
