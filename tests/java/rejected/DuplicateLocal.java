public class DuplicateLocal {
    public static void main(String[] args) {
        int i = 0;
        for (int i = 0; i < 2; i++) { // error
        }
    }
}
