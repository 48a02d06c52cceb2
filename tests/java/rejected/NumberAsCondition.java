public class NumberAsCondition {
    public static void main(String[] args) {
        int n = 1;
        if (n = 2) n++; // error
    }
}
