public class MethodNotImplemented {
    static class Key implements Comparable<Key> { // error

        int compareTo(Key a, Key b) {
            return 0;
        }
    }

    public static void main(String[] args) {
        new Key();
    }
}
