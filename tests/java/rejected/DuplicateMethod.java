public class DuplicateMethod {
    void run(int a) {}

    int run(int b) { // error
        return b;
    }
}
