public class CompoundAssignment {
    static int calls;
    static int[] array = {1, 2, 3};

    static int[] array() {
        calls++;
        return array;
    }

    long total;
    static CompoundAssignment only = new CompoundAssignment();

    static CompoundAssignment get() {
        calls++;
        return only;
    }

    public static void main(String[] args) throws Exception {
        byte b = 100;
        b += 100;
        short s = 1;
        s -= 1.9;
        char c = 'a';
        c *= 1.1;
        int i = 7;
        i /= 2.0;
        long l = 1;
        l <<= 65;
        float f = 1;
        f += 1e-9;
        System.out.println(b + " " + s + " " + c + " " + i + " " + l + " " + f);
        b = -1;
        b >>>= 1;
        s = -1;
        s >>>= 20;
        i = Integer.MAX_VALUE;
        i += 1L;
        System.out.println(b + " " + s + " " + i);
        i = 16777217;
        i += 0f;
        System.out.println(i);
        i = 5;
        i *= 2 + 1;
        i %= -4;
        i ^= 6;
        System.out.println(i);
        array()[calls++] += 10;
        array()[0]++;
        get().total -= 3;
        --get().total;
        System.out.println(calls + " " + array[0] + array[1] + " " + only.total);
        String text = null;
        text += null;
        text += 1 + 2;
        text += 'c';
        Object any = "o";
        any += "p";
        String[] texts = {"x"};
        texts[0] += 1.0f;
        System.out.println(text + any + texts[0]);
        boolean t = true;
        t ^= true;
        t |= false;
        System.out.println(t);
        c = 65535;
        c++;
        System.out.println((int) c);
        double d = 0.5;
        System.out.println(d++ + --d);
    }
}
