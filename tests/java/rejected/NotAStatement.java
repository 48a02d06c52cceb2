public class NotAStatement {
    public static void main(String[] args) {
        int n = 1;
        n + 1; // error
    }
}
