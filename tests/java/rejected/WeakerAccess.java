public class WeakerAccess {
    String toString() { // error
        return "";
    }
}
