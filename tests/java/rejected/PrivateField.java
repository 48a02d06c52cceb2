public class PrivateField {
    public static void main(String[] args) {
        int n = "".length() + new java.util.ArrayList<String>().count; // error
    }
}
