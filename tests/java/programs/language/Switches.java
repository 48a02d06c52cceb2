public class Switches {
    enum Colour { RED, GREEN, BLUE }

    static final int TEN = 10;
    static final String AA = "A"
            + "a";

    static String number(int n) {
        String s = "";
        switch (n) {
            case Integer.MIN_VALUE: s += "min";
            default: s += "default";
            case TEN + 1: s += "eleven"; break;
            case 'a':
            case 1000000: s += "far";
        }
        return s;
    }

    static int text(String s) {
        switch (s) {
            case AA: return 1;
            case "BB": return 2;
            case "": return 3;
        }
        return 0;
    }

    public static void main(String[] args) throws Exception {
        for (int n : new int[] {Integer.MIN_VALUE, 0, 11, 97, 1000000}) System.out.println(number(n));
        for (String s : new String[] {"Aa", new String("BB"), "C#", ""}) System.out.println(text(s));
        for (Colour c : Colour.values()) {
            switch (c) {
                case BLUE:
                    int shared = 1;
                    System.out.println(shared);
                    break;
                case RED: shared = 2; System.out.println(shared);
            }
        }
        Character letter = 'b';
        switch (letter) {
            case 'a': System.out.println("a");
            case 98: System.out.println("b");
        }
        byte small = -1;
        switch (small) {
            case -1: System.out.println("byte");
        }
        Integer boxed = 300;
        switch (boxed) {
            case 300: System.out.println("boxed");
        }
        switch (boxed++) {}
        System.out.println(boxed);
        try {
            text(null);
        } catch (NullPointerException e) {
            System.out.println("null text");
        }
        try {
            Colour none = null;
            switch (none) {
                default: System.out.println("never");
            }
        } catch (NullPointerException e) {
            System.out.println("null enum");
        }
    }
}
