public class NumberTooLarge {
    public static void main(String[] args) {
        long n = 10000000000; // error
    }
}
