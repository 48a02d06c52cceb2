public class GenericArray {
    <T> T[] make() {
        return new T[1]; // error
    }
}
