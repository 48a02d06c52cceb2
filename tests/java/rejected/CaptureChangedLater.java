public class CaptureChangedLater {
    public static void main(String[] args) {
        int n = 0;
        Runnable show = () -> System.out.println(n); // error
        n = 1;
    }
}
