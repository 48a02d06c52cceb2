import java.io.Serializable;

public class ArrayTypes {
    static int[] shape()[] {
        return new int[][] {
                {1},
                {},
                null,
                {
                        2,
                        3,
                },
        };
    }

    public static void main(String[] args) throws Exception {
        int[] a = new int[2], b[] = new int[2][3], c[][] = new int[2][0][];
        long[][] ragged = new long[2][];
        System.out.println(a[1] + " " + b[1].length + c[1].length + ragged[0] + shape()[3][1] + (new boolean[1])[0]
                + (new double[1])[0] + (int) (new char[1])[0]);
        int[][] copy = b.clone();
        copy[0][0] = 5;
        copy[1] = a;
        System.out.println(b[0][0] + " " + b[1].length + a.equals(a.clone()));
        Object any = b;
        System.out.println((any instanceof Object[]) + " " + (any instanceof int[]) + " " + (any instanceof Cloneable)
                + " " + (any instanceof Serializable[]) + " " + (new String[0] instanceof Comparable[]));
        System.out.println(
                any.getClass().getName() + new String[0][0].getClass().getName() + c.getClass().getSimpleName());
        byte[] bytes = {1, 'a', (byte) 200};
        short index = 2;
        System.out.println(bytes[index] + bytes['\1']);
        Number[] numbers = new Integer[1];
        try {
            numbers[0] = 1.5;
        } catch (ArrayStoreException e) {
            System.out.println(e);
        }
        try {
            a[-1] = 0;
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e.getMessage());
        }
    }
}
