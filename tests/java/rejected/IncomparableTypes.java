public class IncomparableTypes {
    public static void main(String[] args) {
        boolean same = "1" == 1; // error
    }
}
