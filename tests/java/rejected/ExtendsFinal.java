public class ExtendsFinal {
    static class Word extends String {} // error

    public static void main(String[] args) {
        new Word();
    }
}
