public class WrongArguments {
    public static void main(String[] args) {
        "text".substring("1"); // error
    }
}
