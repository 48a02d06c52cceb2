public class NotIterable {
    public static void main(String[] args) {
        for (char c : "text") { // error
        }
    }
}
