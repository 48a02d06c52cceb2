public class ByteSum {
    public static void main(String[] args) {
        byte b = 1;
        b = b + 1; // error
    }
}
