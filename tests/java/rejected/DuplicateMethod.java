public class DuplicateMethod {
    void run(int a) {}

    int run(int b) { // error
        return b;
    }

    public static void main(String[] args) {
        new DuplicateMethod().run(1);
    }
}
