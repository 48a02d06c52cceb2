public class VoidValue {
    public static void main(String[] args) {
        int n = System.gc(); // error
    }
}
