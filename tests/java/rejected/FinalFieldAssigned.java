public class FinalFieldAssigned {
    final int n = 1;

    void set() {
        n = 2; // error
    }
}
