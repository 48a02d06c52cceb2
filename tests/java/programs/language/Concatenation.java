public class Concatenation {
    static class Silent {
        public String toString() {
            return null;
        }
    }

    public static void main(String[] args) throws Exception {
        String none = null;
        Object nothing = null;
        byte b = -1;
        char c = 'c';
        System.out.println(none + none + nothing + b + c + 1f + 1e7 + 100L + true + new Silent());
        System.out.println(c + b + "" + c + b);
        System.out.println(1.0f / 3 + "|" + 1e-4 + "|" + (short) 3 + null);
        System.out.println(("" + new char[] {'a'}).startsWith("[C@"));
        Integer boxed = 1;
        Character letter = 'a';
        System.out.println(boxed + letter + "" + boxed + letter);
    }
}
