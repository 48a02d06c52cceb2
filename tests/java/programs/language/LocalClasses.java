import java.util.function.Supplier;

public class LocalClasses {
    int field = 100;

    int run(int base, long wide) {
        class Adder {
            int add(int n) {
                return n == 0 ? base + field : 1 + new Adder().add(n - 1);
            }
        }

        class Wider extends Adder {
            int add(int n) {
                return super.add(n) + (int) wide;
            }

            class Part {
                int get() {
                    return base;
                }
            }
        }

        Supplier<Adder> viaLambda = () -> new Wider();
        Supplier<Adder> viaReference = Adder::new;

        class User {
            int use() {
                return new Adder().add(0);
            }
        }

        return viaLambda.get().add(2) + viaReference.get().add(0) + new User().use() + new Wider().new Part().get();
    }

    public static void main(String[] args) throws Exception {
        System.out.println(new LocalClasses().run(5, 1000));
        String text = "captured";

        class Early {
            final String seen = text;
            String more;

            Early() {
                this(text.length());
            }

            Early(int n) {
                more = text + n;
            }
        }

        System.out.println(new Early().seen + new Early().more + Early.class.getName());
        Runnable inLambda = () -> {
            int own = 3;

            class Inside {
                String get() {
                    return text + own;
                }
            }

            System.out.println(new Inside().get());
        };
        inLambda.run();
    }
}
