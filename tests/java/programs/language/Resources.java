public class Resources {
    static class Door implements AutoCloseable {
        final String name;

        Door(String name) {
            if (name.equals("locked")) throw new IllegalStateException(name);
            this.name = name;
            System.out.println("open " + name);
        }

        public void close() {
            System.out.println("close " + name);
            if (name.equals("stuck")) throw new IllegalStateException(name);
        }
    }

    static String early() {
        try (Door a = new Door("a"); Door none = null; Door b = new Door("b");) {
            return a.name;
        } finally {
            System.out.println("finally");
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println(early());
        try (Door a = new Door("a"); Door b = new Door("locked")) {
            System.out.println("never");
        } catch (IllegalStateException e) {
            System.out.println(e);
        }
        try (Door a = new Door("stuck")) {
            throw new Error("body");
        } catch (Error e) {
            System.out.println(e + " " + e.getSuppressed()[0]);
        }
        try (Door a = new Door("stuck")) {
            System.out.println("body");
        } catch (RuntimeException e) {
            System.out.println(e + " " + e.getSuppressed().length);
        }
        for (int i = 0; i < 3; i++) {
            try (Door d = new Door("d" + i)) {
                if (i == 0) continue;
                break;
            }
        }
    }
}
