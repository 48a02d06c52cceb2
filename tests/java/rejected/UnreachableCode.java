public class UnreachableCode {
    public static void main(String[] args) {
        while (true) {
        }
        int n = 1; // error
    }
}
