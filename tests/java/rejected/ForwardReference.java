public class ForwardReference {
    int a = b + 1; // error
    int b = 1;

    public static void main(String[] args) {
        new ForwardReference();
    }
}
