public class NotFunctional {
    public static void main(String[] args) {
        Object action = () -> {}; // error
    }
}
