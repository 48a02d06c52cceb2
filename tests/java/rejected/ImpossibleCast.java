public class ImpossibleCast {
    public static void main(String[] args) {
        Integer n = (Integer) "1"; // error
    }
}
