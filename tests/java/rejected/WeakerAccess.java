public class WeakerAccess {
    String toString() { // error
        return "";
    }

    public static void main(String[] args) {
        new WeakerAccess();
    }
}
