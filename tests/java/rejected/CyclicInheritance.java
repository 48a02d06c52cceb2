public class CyclicInheritance {
    static class Egg extends Egg {} // error

    public static void main(String[] args) {
        new Egg();
    }
}
