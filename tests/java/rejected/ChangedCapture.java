public class ChangedCapture {
    public static void main(String[] args) {
        int sum = 0;
        Runnable add = () -> sum++; // error
    }
}
