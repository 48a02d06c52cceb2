import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

public class AnonymousClasses {
    static abstract class Shape {
        final int size;

        Shape(int size) {
            this.size = size;
            System.out.println(describe());
        }

        abstract String describe();
    }

    static class Wrapper {
        final Supplier<String> source;

        Wrapper(Supplier<String> source) {
            this.source = source;
        }
    }

    static class Passing extends Wrapper {
        Passing(String text) {
            super(new Supplier<String>() {
                public String get() {
                    return text;
                }
            });
        }
    }

    String name = "outer";
    Object fromField = new Object() {
        public String toString() {
            return name + AnonymousClasses.this.name;
        }
    };

    public static void main(String[] args) throws Exception {
        String label = args.length + "square";
        int size = 99;
        Shape shape = new Shape(4) {
            int own = 6;
            { own++; }
            String describe() {
                return label + size + own;
            }
        };
        System.out.println(shape.describe());
        System.out.println(new Object() {
            int twice(int n) {
                return 2 * n;
            }
        }.twice(4));
        System.out.println(new Passing("passed").source.get());
        System.out.println(new AnonymousClasses().fromField);
        List<String> filled = new ArrayList<String>() {
            { add(label); }
        };
        System.out.println(filled);
        new Runnable() {
            int calls;
            public void run() {
                Runnable inner = () -> new Object() {
                    void go() {
                        System.out.println(label + ++calls);
                    }
                }.go();
                inner.run();
                inner.run();
            }
        }.run();
        System.out.println("[" + shape.getClass().getSimpleName() + "]");
    }
}
