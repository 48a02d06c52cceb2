public class BreakOutsideLoop {
    public static void main(String[] args) {
        break; // error
    }
}
