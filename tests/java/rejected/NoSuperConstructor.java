public class NoSuperConstructor {
    class Base {
        Base(int n) {}
    }

    class Derived extends Base {} // error
}
