public class ExtendsInterface {
    static class Task extends Runnable {} // error

    public static void main(String[] args) {
        new Task();
    }
}
