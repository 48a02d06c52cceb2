public class ExtendsInterface {
    class Task extends Runnable {} // error
}
