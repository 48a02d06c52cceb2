public class TextLessThan {
    public static void main(String[] args) {
        boolean less = "a" < "b"; // error
    }
}
