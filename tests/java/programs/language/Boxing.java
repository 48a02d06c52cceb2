import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public class Boxing {
    public static void main(String[] args) throws Exception {
        Integer a = 127, b = 127, c = 128, d = 128;
        System.out.println((a == b) + " " + (c == d) + " " + (c <= d) + " " + (c == 128) + " " + c.equals(d));
        Long wide = 127L;
        System.out.println(wide.equals(127) + " " + (wide == 127) + " " + wide.equals(127L));
        Integer old = c;
        c++;
        c += 2;
        System.out.println(old + " " + c + " " + c-- + " " + --c);
        Character letter = 65;
        letter++;
        int code = letter;
        Byte small = 127;
        small++;
        Short middle = 'a';
        System.out.println(letter + " " + code + " " + small + " " + middle);
        double widened = a;
        Object any = 1f;
        Number number = 2L;
        Comparable<Integer> comparable = 3;
        System.out.println(widened + " " + any + number + comparable);
        Boolean flag = true;
        flag &= !flag;
        System.out.println(flag ? 1 : 2);
        Double zero = 0.0;
        System.out.println(zero.equals(-0.0) + " " + (zero == -0.0) + " " + -zero + ~a + (long) a);
        List<Integer> list = new ArrayList<>(Arrays.asList(5, 6, 1, 0));
        list.remove(1);
        list.remove((Integer) 1);
        list.remove(Character.valueOf('a'));
        System.out.println(list);
        Integer[] boxes = {1, null};
        boxes[boxes[0] - 1] <<= 3;
        System.out.println(boxes[0]);
        try {
            for (int each : boxes) System.out.println(each);
        } catch (NullPointerException e) {
            System.out.println("null box");
        }
    }
}
