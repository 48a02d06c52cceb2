public class AmbiguousCall {
    public static void main(String[] args) {
        new StringBuilder().append(null); // error
    }
}
