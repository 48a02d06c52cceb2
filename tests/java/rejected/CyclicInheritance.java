public class CyclicInheritance {
    class Egg extends Egg {} // error
}
