public class DefaultMethods {
    interface Named {
        String PREFIX = "n:";

        default String name() {
            return PREFIX + id();
        }

        int id();

        static Named of(int id) {
            return () -> id;
        }
    }
    interface Loud extends Named {
        default String name() {
            return Named.super.name().toUpperCase();
        }
    }
    interface Quiet extends Named {}
    interface Other {
        default String name() {
            return "other";
        }
    }

    static class Diamond implements Quiet, Loud {
        public int id() {
            return 1;
        }
    }

    static class Chooses implements Loud, Other {
        public int id() {
            return 2;
        }

        public String name() {
            return Loud.super.name() + Other.super.name();
        }
    }

    static class Plain {
        public String name() {
            return "class wins";
        }
    }

    static class Mixed extends Plain implements Loud {
        public int id() {
            return 3;
        }
    }

    static abstract class Half implements Named {
        int twice() {
            return 2 * id();
        }
    }

    public static void main(String[] args) throws Exception {
        for (Named each : new Named[] {new Diamond(), new Chooses(), new Mixed(), Named.of(4)})
            System.out.println(each.name());
        System.out.println(new Half() {
            public int id() {
                return 21;
            }
        }.twice());
        Named n = new Diamond();
        System.out.println(n.equals(n) + Diamond.PREFIX + (n.toString() != null));
    }
}
