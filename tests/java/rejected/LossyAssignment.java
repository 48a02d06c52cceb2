public class LossyAssignment {
    public static void main(String[] args) {
        long total = 1;
        int n = total; // error
    }
}
