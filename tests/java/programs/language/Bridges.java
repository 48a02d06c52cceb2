public class Bridges {
    static class Box<T> {
        T value;

        void set(T value) {
            this.value = value;
        }

        T get() {
            return value;
        }
    }

    static class TextBox extends Box<String> {
        void set(String value) {
            super.set(value + "!");
        }

        String get() {
            return super.get() + "?";
        }
    }

    static class Age implements Comparable<Age> {
        int years;

        public int compareTo(Age other) {
            return years - other.years;
        }
    }

    interface Sink<T> {
        void take(T value);
    }

    static class Printer {
        public void take(String value) {
            System.out.println(value);
        }
    }

    static class Joined extends Printer implements Sink<String> {}

    static class Bounded<N extends Number> extends Box<N> {
        void set(N value) {
            System.out.println("bounded " + value.intValue());
        }
    }

    static class Whole extends Bounded<Integer> {
        void set(Integer value) {
            System.out.println("whole");
            super.set(value);
        }
    }

    static class NotOverriding extends Box<String> {
        void set(Integer value) {
            System.out.println("overload");
        }
    }

    public static void main(String[] args) throws Exception {
        Box<String> box = new TextBox();
        box.set("a");
        System.out.println(box.get());
        Box raw = box;
        try {
            raw.set(1);
        } catch (ClassCastException e) {
            System.out.println("bridge refuses");
        }
        Comparable age = new Age();
        System.out.println(age.compareTo(new Age()));
        try {
            age.compareTo("x");
        } catch (ClassCastException e) {
            System.out.println("not an Age");
        }
        Sink<String> sink = new Joined();
        sink.take("inherited");
        Box<Integer> whole = new Whole();
        whole.set(4);
        raw = new NotOverriding();
        raw.set(1);
        System.out.println(raw.value);
    }
}
