public class NoSuperConstructor {
    static class Base {
        Base(int n) {}
    }

    static class Derived extends Base {} // error

    public static void main(String[] args) {
        new Derived();
    }
}
