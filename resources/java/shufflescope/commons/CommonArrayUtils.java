package shufflescope.commons;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import shufflescope.runtime.Host;

/** What ArrayUtils does alike in Commons Lang 2 and 3. */
public class CommonArrayUtils {
    public static final String[] EMPTY_STRING_ARRAY = {};
    public static final int INDEX_NOT_FOUND = -1;

    public static boolean isEmpty(boolean[] array) {
        return array == null || array.length == 0;
    }

    public static boolean isNotEmpty(boolean[] array) {
        return !isEmpty(array);
    }

    public static boolean isEmpty(byte[] array) {
        return array == null || array.length == 0;
    }

    public static boolean isNotEmpty(byte[] array) {
        return !isEmpty(array);
    }

    public static boolean isEmpty(char[] array) {
        return array == null || array.length == 0;
    }

    public static boolean isNotEmpty(char[] array) {
        return !isEmpty(array);
    }

    public static boolean isEmpty(short[] array) {
        return array == null || array.length == 0;
    }

    public static boolean isNotEmpty(short[] array) {
        return !isEmpty(array);
    }

    public static boolean isEmpty(int[] array) {
        return array == null || array.length == 0;
    }

    public static boolean isNotEmpty(int[] array) {
        return !isEmpty(array);
    }

    public static boolean isEmpty(long[] array) {
        return array == null || array.length == 0;
    }

    public static boolean isNotEmpty(long[] array) {
        return !isEmpty(array);
    }

    public static boolean isEmpty(float[] array) {
        return array == null || array.length == 0;
    }

    public static boolean isNotEmpty(float[] array) {
        return !isEmpty(array);
    }

    public static boolean isEmpty(double[] array) {
        return array == null || array.length == 0;
    }

    public static boolean isNotEmpty(double[] array) {
        return !isEmpty(array);
    }

    public static boolean isEmpty(Object[] array) {
        return array == null || array.length == 0;
    }

    public static boolean isNotEmpty(Object[] array) {
        return !isEmpty(array);
    }

    public static boolean contains(boolean[] array, boolean wanted) {
        return indexOf(array, wanted) >= 0;
    }

    public static boolean contains(byte[] array, byte wanted) {
        return indexOf(array, wanted) >= 0;
    }

    public static boolean contains(char[] array, char wanted) {
        return indexOf(array, wanted) >= 0;
    }

    public static boolean contains(short[] array, short wanted) {
        return indexOf(array, wanted) >= 0;
    }

    public static boolean contains(int[] array, int wanted) {
        return indexOf(array, wanted) >= 0;
    }

    public static boolean contains(long[] array, long wanted) {
        return indexOf(array, wanted) >= 0;
    }

    public static boolean contains(float[] array, float wanted) {
        return indexOf(array, wanted) >= 0;
    }

    public static boolean contains(double[] array, double wanted) {
        return indexOf(array, wanted) >= 0;
    }

    public static boolean contains(Object[] array, Object wanted) {
        return indexOf(array, wanted) >= 0;
    }

    public static int indexOf(boolean[] array, boolean wanted) {
        return find(array, i -> array[i] == wanted);
    }

    public static int indexOf(byte[] array, byte wanted) {
        return find(array, i -> array[i] == wanted);
    }

    public static int indexOf(char[] array, char wanted) {
        return find(array, i -> array[i] == wanted);
    }

    public static int indexOf(short[] array, short wanted) {
        return find(array, i -> array[i] == wanted);
    }

    public static int indexOf(int[] array, int wanted) {
        return find(array, i -> array[i] == wanted);
    }

    public static int indexOf(long[] array, long wanted) {
        return find(array, i -> array[i] == wanted);
    }

    public static int indexOf(float[] array, float wanted) {
        if (wanted != wanted) Host.refuse("ArrayUtils.indexOf(NaN)");
        return find(array, i -> array[i] == wanted);
    }

    public static int indexOf(double[] array, double wanted) {
        if (wanted != wanted) Host.refuse("ArrayUtils.indexOf(NaN)");
        return find(array, i -> array[i] == wanted);
    }

    public static int indexOf(Object[] array, Object wanted) {
        return find(array, i -> Objects.equals(wanted, array[i]));
    }

    public static void reverse(boolean[] array) {
        for (int low = 0, high = getLength(array) - 1; low < high; low++, high--) {
            boolean held = array[low];
            array[low] = array[high];
            array[high] = held;
        }
    }

    public static void reverse(byte[] array) {
        for (int low = 0, high = getLength(array) - 1; low < high; low++, high--) {
            byte held = array[low];
            array[low] = array[high];
            array[high] = held;
        }
    }

    public static void reverse(char[] array) {
        for (int low = 0, high = getLength(array) - 1; low < high; low++, high--) {
            char held = array[low];
            array[low] = array[high];
            array[high] = held;
        }
    }

    public static void reverse(short[] array) {
        for (int low = 0, high = getLength(array) - 1; low < high; low++, high--) {
            short held = array[low];
            array[low] = array[high];
            array[high] = held;
        }
    }

    public static void reverse(int[] array) {
        for (int low = 0, high = getLength(array) - 1; low < high; low++, high--) {
            int held = array[low];
            array[low] = array[high];
            array[high] = held;
        }
    }

    public static void reverse(long[] array) {
        for (int low = 0, high = getLength(array) - 1; low < high; low++, high--) {
            long held = array[low];
            array[low] = array[high];
            array[high] = held;
        }
    }

    public static void reverse(float[] array) {
        for (int low = 0, high = getLength(array) - 1; low < high; low++, high--) {
            float held = array[low];
            array[low] = array[high];
            array[high] = held;
        }
    }

    public static void reverse(double[] array) {
        for (int low = 0, high = getLength(array) - 1; low < high; low++, high--) {
            double held = array[low];
            array[low] = array[high];
            array[high] = held;
        }
    }

    public static void reverse(Object[] array) {
        for (int low = 0, high = getLength(array) - 1; low < high; low++, high--) {
            Object held = array[low];
            array[low] = array[high];
            array[high] = held;
        }
    }

    public static int[] toPrimitive(Integer[] boxes) {
        return boxes == null ? null : Arrays.stream(boxes).mapToInt(box -> box).toArray();
    }

    public static Integer[] toObject(int[] values) {
        return values == null ? null : Arrays.stream(values).boxed().toArray(Integer[] ::new);
    }

    public static long[] toPrimitive(Long[] boxes) {
        return boxes == null ? null : Arrays.stream(boxes).mapToLong(box -> box).toArray();
    }

    public static Long[] toObject(long[] values) {
        return values == null ? null : Arrays.stream(values).boxed().toArray(Long[] ::new);
    }

    public static double[] toPrimitive(Double[] boxes) {
        return boxes == null ? null : Arrays.stream(boxes).mapToDouble(box -> box).toArray();
    }

    public static Double[] toObject(double[] values) {
        return values == null ? null : Arrays.stream(values).boxed().toArray(Double[] ::new);
    }

    public static int getLength(Object array) {
        return array == null ? 0 : java.lang.reflect.Array.getLength(array);
    }

    private static int find(Object array, IntPredicate isAt) {
        return IntStream.range(0, getLength(array)).filter(isAt).findFirst().orElse(-1);
    }
}
