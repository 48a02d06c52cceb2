public class CapturedAfterChange {
    public static void main(String[] args) {
        int n = 0;
        n = 1;
        Runnable show = () -> System.out.println(n); // error
    }
}
