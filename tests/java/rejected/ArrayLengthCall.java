public class ArrayLengthCall {
    public static void main(String[] args) {
        int n = args.length(); // error
    }
}
