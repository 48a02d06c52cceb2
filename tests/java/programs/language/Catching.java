public class Catching {
    static class Own extends Exception {
        final int code;

        Own(int code, Throwable cause) {
            super("code " + code, cause);
            this.code = code;
        }
    }

    static int depth(int n) {
        return depth(n + 1) + 1;
    }

    static void fail(int how) throws Own {
        int[] two = new int[2];
        Object[] texts = new String[1];
        switch (how) {
            case 0: two[0] = 1 / how;
            case 1: two[2]++;
            case 2: two = new int[-how];
            case 3: texts[0] = 1;
            case 4: throw new Own(4, new Error("root"));
            case 5: System.out.println(5L % (how - 5));
            case 6: depth(0);
            default: throw null;
        }
    }

    public static void main(String[] args) throws Exception {
        for (int how = 0; how < 8; how++) {
            try {
                fail(how);
            } catch (ArithmeticException | IndexOutOfBoundsException e) {
                System.out.println("either " + e);
            } catch (Own e) {
                System.out.println(e + " " + e.code + e.getCause().getMessage());
            } catch (NullPointerException e) {
                System.out.println("null");
            } catch (Throwable e) {
                System.out.println(e);
            }
        }
        int before = 1;
        try {
            before = 2;
            before = before + 1 / args.length;
        } catch (RuntimeException e) {
            System.out.println(before);
        }
        System.out.println(new RuntimeException(new Error("x")).getMessage());
    }
}
