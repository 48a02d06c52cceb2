public class RawElement {
    public static void main(String[] args) {
        java.util.List all = null;
        String first = all.get(0); // error
    }
}
