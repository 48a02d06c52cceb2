public class PrimitiveTypeArgument {
    public static void main(String[] args) {
        java.util.List<int> all; // error
    }
}
