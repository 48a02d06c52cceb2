public class IntAsLongBox {
    public static void main(String[] args) {
        Long n = 1; // error
    }
}
