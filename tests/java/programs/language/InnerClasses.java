public class InnerClasses {
    private int n = 1;

    private String who() {
        return "outer";
    }

    class Middle {
        int n = 2;

        class Deep {
            int n = 3;

            String all() {
                return n + " " + Middle.this.n + " " + InnerClasses.this.n++ + who();
            }
        }
    }

    class Sibling extends Middle {
        Deep deep = new Deep();

        Sibling() {
            n = 20;
        }
    }

    static class Foreign extends Middle {
        Foreign(InnerClasses outer) {
            outer.super();
        }
    }

    class Itself extends InnerClasses {
        int outerN() {
            return n;
        }
    }

    private static class Secret {
        private int value = 8;

        private Secret() {}
    }

    static class Base {
        Base() {
            hook();
        }

        void hook() {}
    }

    class Hooked extends Base {
        void hook() {
            System.out.println("outer is there already: " + n);
        }
    }

    public static void main(String[] args) throws Exception {
        InnerClasses outer = new InnerClasses();
        InnerClasses.Middle.Deep deep = outer.new Middle().new Deep();
        System.out.println(deep.all());
        System.out.println(outer.new Sibling().deep.all());
        System.out.println(new Foreign(outer).new Deep().all());
        System.out.println(outer.new Itself().outerN());
        System.out.println(new Secret().value);
        outer.new Hooked();
        System.out.println(deep.getClass().getName());
        outer = null;
        try {
            outer.new Middle();
        } catch (NullPointerException e) {
            System.out.println("no outer");
        }
    }
}
