public class FinalFieldAssigned {
    final int n = 1;

    void set() {
        n = 2; // error
    }

    public static void main(String[] args) {
        new FinalFieldAssigned().set();
    }
}
