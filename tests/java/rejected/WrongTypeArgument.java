public class WrongTypeArgument {
    public static void main(String[] args) {
        java.util.List<Object> all = new java.util.ArrayList<String>(); // error
    }
}
