public class EvaluationOrder {
    static int say(int n) {
        System.out.print(n + " ");
        return n;
    }

    static boolean test(boolean b) {
        System.out.print(b + " ");
        return b;
    }

    static int field;

    static int bump() {
        return field += 10;
    }

    int own;

    void take(int a) {}

    static String three(int a, int b, int c) {
        return a + "" + b + c;
    }

    public static void main(String[] args) throws Exception {
        System.out.println(say(1) + say(2) * say(3));
        int i = 1;
        i = i++ + i++ * i;
        System.out.println(i);
        i = i++;
        System.out.println(i);
        i += i += 2;
        System.out.println(i);
        i = 1;
        System.out.println(i + (i = 5) + i);
        System.out.println(three(i, i++, i = 0));
        int[] a = {0, 0, 0};
        a[i] = i = 2;
        a[i--] = i;
        System.out.println(a[0] + "" + a[1] + a[2]);
        int[] old = a;
        a[(a = new int[3]).length - 2] = 9;
        System.out.println(old[1] + " " + a[1]);
        field = 1;
        field += bump();
        System.out.println(field + " " + (field + bump()));
        System.out.println(test(false) && test(true) || test(true) | test(false));
        System.out.println(i < (i = 9));
        EvaluationOrder none = null;
        try {
            none.take(say(4));
        } catch (NullPointerException e) {
            System.out.println("then null");
        }
        try {
            none.own = say(5);
        } catch (NullPointerException e) {
            System.out.println("then null");
        }
        try {
            none.own += say(6);
        } catch (NullPointerException e) {
            System.out.println("null first");
        }
        try {
            a[say(7)] = say(8);
        } catch (RuntimeException e) {
            System.out.println("then index");
        }
        try {
            a[say(7)] += say(8);
        } catch (RuntimeException e) {
            System.out.println("index first");
        }
        try {
            System.out.println(new int[say(-1)][say(2)]);
        } catch (RuntimeException e) {
            System.out.println(e);
        }
        String s = "a";
        s += (s = "b") + s;
        System.out.println(s);
    }
}
