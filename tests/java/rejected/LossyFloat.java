public class LossyFloat {
    public static void main(String[] args) {
        float f = 1.5; // error
    }
}
