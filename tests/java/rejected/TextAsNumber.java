public class TextAsNumber {
    public static void main(String[] args) {
        int n = "1"; // error
    }
}
