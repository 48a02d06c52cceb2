public class AbstractInstance {
    static abstract class Shape {}

    public static void main(String[] args) {
        new Shape(); // error
    }
}
