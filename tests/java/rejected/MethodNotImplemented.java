public class MethodNotImplemented {
    class Key implements Comparable<Key> { // error

        int compareTo(Key a, Key b) {
            return 0;
        }
    }
}
