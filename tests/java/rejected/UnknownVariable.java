public class UnknownVariable {
    public static void main(String[] args) {
        int total = 0;
        totl++; // error
    }
}
