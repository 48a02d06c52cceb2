public class GenericArray {
    <T> T[] make() {
        return new T[1]; // error
    }

    public static void main(String[] args) {
        new GenericArray().make();
    }
}
