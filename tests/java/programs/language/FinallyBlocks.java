public class FinallyBlocks {
    static int keepsValue() {
        int n = 1;
        try {
            return n;
        } finally {
            n = 2;
        }
    }

    static int overrides() {
        try {
            throw new Error();
        } finally {
            return 3;
        }
    }

    static long nested() {
        try {
            try {
                return 4L;
            } finally {
                System.out.println("inner");
            }
        } finally {
            try {
                throw new Error();
            } catch (Error e) {
                System.out.println("outer");
            }
        }
    }

    static int cancelled() {
        while (true) {
            try {
                return 1;
            } finally {
                break;
            }
        }
        return 5;
    }

    static void replaces() {
        try {
            throw new IllegalStateException("first");
        } catch (IllegalStateException e) {
            throw new IllegalArgumentException("second");
        } finally {
            System.out.println("on the way");
        }
    }

    static int notCaughtByOwnCatch() {
        try {
            return 1;
        } catch (RuntimeException e) {
            return 2;
        } finally {
            throw new RuntimeException("from finally");
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println(keepsValue() + " " + overrides() + " " + nested() + " " + cancelled());
    outer:
        for (int i = 0; i < 4; i++) {
            try {
                for (int j = 0;; j++) {
                    try {
                        if (i == 0) break;
                        if (i == 1) continue outer;
                        if (j == 1) break outer;
                        continue;
                    } finally {
                        System.out.println("j" + j);
                    }
                }
            } finally {
                System.out.println("i" + i);
            }
        }
        try {
            replaces();
        } catch (RuntimeException e) {
            System.out.println(e);
        }
        try {
            notCaughtByOwnCatch();
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }
}
