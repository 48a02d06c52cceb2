public class MissingSemicolon {
    public static void main(String[] args) {
        int n = 1 // error
    }
}
