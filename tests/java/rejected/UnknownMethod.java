public class UnknownMethod {
    public static void main(String[] args) {
        int n = "text".size(); // error
    }
}
