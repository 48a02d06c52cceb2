public class OtherReturnType {
    public long hashCode() { // error
        return 1;
    }

    public static void main(String[] args) {
        new OtherReturnType();
    }
}
