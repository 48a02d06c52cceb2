public class OutOfScope {
    public static void main(String[] args) {
        try {
            int n = 1;
        } finally {
        }
        n++; // error
    }
}
