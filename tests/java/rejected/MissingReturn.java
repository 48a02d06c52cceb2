public class MissingReturn {
    int sign(int n) {
        if (n > 0) return 1;
    } // error

    public static void main(String[] args) {
        new MissingReturn().sign(1);
    }
}
