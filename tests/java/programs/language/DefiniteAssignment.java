import java.util.function.IntSupplier;

public class DefiniteAssignment {
    final int blank;
    static final String SHARED;
    static {
        String s;
        if (Boolean.TRUE)
            s = "yes";
        else
            s = "no";
        SHARED = s;
    }

    DefiniteAssignment(boolean b) {
        if (b) {
            blank = 1;
            return;
        }
        this.blank = 2;
    }

    static int endless(int n) {
        while (true) {
            if (n++ > 3) return n;
        }
    }

    static int all(int n) {
        switch (n) {
            case 0: return 1;
            default: throw new Error();
        }
    }

    static int viaFinally() {
        try {
            return 1;
        } finally {
            System.out.println("f");
        }
    }

    static int once() {
        do {
            return 2;
        } while (false);
    }

    public static void main(String[] args) throws Exception {
        int a;
        if (args.length == 0 && (a = 1) > 0) System.out.println(a);
        int b;
        if (args.length > 0 || (b = 2) < 0) return;
        System.out.println(b);
        int c;
        for (;;) {
            c = 3;
            break;
        }
        final int d;
        switch (c) {
            case 3: d = 4; break;
            default: d = 5;
        }
        int e;
        try {
            e = Integer.parseInt("x");
        } catch (RuntimeException x) {
            e = 6;
        }
        int late;
        late = 7;
        IntSupplier reads = () -> late + d;
        if (false) System.out.println("allowed");
        System.out.println(c + d + e + reads.getAsInt() + SHARED + new DefiniteAssignment(true).blank + endless(0)
                + all(0) + viaFinally() + once());
    }
}
