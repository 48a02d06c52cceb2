public class NotComparable {
    public static void main(String[] args) {
        java.util.Collections.sort(new java.util.ArrayList<NotComparable>()); // error
    }
}
