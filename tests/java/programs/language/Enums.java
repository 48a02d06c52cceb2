public class Enums {
    interface Symbolic {
        String symbol();
    }

    enum Op implements Symbolic {
        ADD("+") {
            int apply(int a, int b) {
                return a + b;
            }
        },

        MUL("*") {
            int apply(int a, int b) {
                return a * b;
            }

            public String toString() {
                return "times";
            }
        };

        private static int count = values().length;
        private final String symbol;

        Op(String symbol) {
            this.symbol = symbol;
        }

        abstract int apply(int a, int b);

        public String symbol() {
            return symbol;
        }
    }

    enum Size {
        S,
        M(5),
        L(1, 2, 3),
        ;
        final int n;
        Size(int... all) {
            n = all.length;
        }
    }

    enum Nothing {}

    public static void main(String[] args) throws Exception {
        for (Op op : Op.values())
            System.out.println(op + op.name() + op.ordinal() + op.symbol() + op.apply(3, 4) + op.getClass().getName()
                    + op.getDeclaringClass().getName());
        Size.values()[0] = null;
        System.out.println(
                Size.values()[0] + " " + Size.L.n + Size.S.compareTo(Size.L) + Op.count + Nothing.values().length);
        System.out.println(Size.valueOf("M") == Enum.valueOf(Size.class, "M"));
        try {
            Size.valueOf("m");
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }
}
