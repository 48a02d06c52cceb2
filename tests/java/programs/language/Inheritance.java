public class Inheritance {
    static abstract class Animal {
        String name = "animal";

        static String kind() {
            return "Animal";
        }

        private String secret() {
            return "a";
        }

        abstract String sound();

        Animal self() {
            return this;
        }

        String speak() {
            return sound() + secret();
        }

        public String toString() {
            return getClass().getName();
        }
    }

    static class Dog extends Animal {
        String name = "dog";

        static String kind() {
            return "Dog";
        }

        String secret() {
            return "d";
        }

        String sound() {
            return "woof";
        }

        @Override
        Dog self() {
            return this;
        }

        String names() {
            return name + super.name + ((Animal) this).name;
        }
    }

    static class Puppy extends Dog {
        String sound() {
            return super.sound() + "ie";
        }
    }

    public static void main(String[] args) throws Exception {
        Animal a = new Puppy();
        Dog d = (Dog) a;
        System.out.println(a.speak() + " " + a.name + " " + d.name + " " + a.kind() + " " + d.kind());
        System.out.println(d.self().names() + " " + a.self().name);
        System.out.println(a);
        System.out.println((a instanceof Dog) + " " + (null instanceof Dog) + " " + (new Dog() instanceof Puppy));
        Dog none = null;
        System.out.println(none.kind());
    }
}
