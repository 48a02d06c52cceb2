public class MissingImport {
    public static void main(String[] args) {
        List<String> names = null; // error
    }
}
