public class WrongTypeArgument {
    public static void main(String[] args) {
        java.util.List<Number> all = new java.util.ArrayList<Integer>(); // error
    }
}
