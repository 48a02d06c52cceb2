public class FinalAssigned {
    public static void main(String[] args) {
        final int n = 1;
        n = 2; // error
    }
}
