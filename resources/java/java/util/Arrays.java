package java.util;

import java.io.Serializable;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import shufflescope.runtime.Host;
import shufflescope.runtime.Unsupported;

public class Arrays {
    private Arrays() {}

    public static <T> List<T> asList(T... elements) {
        return new ArrayList<T>(Objects.requireNonNull(elements));
    }

    public static void sort(Object[] array) {
        MergeSort.sort(array, 0, array.length, null);
    }

    public static void sort(Object[] array, int from, int to) {
        sort(array, from, to, null);
    }

    public static <T> void sort(T[] array, Comparator<? super T> order) {
        MergeSort.sort(array, 0, array.length, order);
    }

    public static <T> void sort(T[] array, int from, int to, Comparator<? super T> order) {
        checkRange(array.length, from, to);
        MergeSort.sort(array, from, to, order);
    }

    public static void sort(byte[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(char[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(short[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(int[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(long[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(float[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(double[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(long[] array, int from, int to) {
        checkRange(array.length, from, to);
        NumberSort.sort(array, from, to);
    }

    public static void sort(byte[] array, int from, int to) {
        long[] keys = new long[checkRange(array.length, from, to)];
        for (int i = from; i < to; i++) keys[i - from] = array[i];
        sort(keys);
        for (int i = from; i < to; i++) array[i] = (byte) keys[i - from];
    }

    public static void sort(char[] array, int from, int to) {
        long[] keys = new long[checkRange(array.length, from, to)];
        for (int i = from; i < to; i++) keys[i - from] = array[i];
        sort(keys);
        for (int i = from; i < to; i++) array[i] = (char) keys[i - from];
    }

    public static void sort(short[] array, int from, int to) {
        long[] keys = new long[checkRange(array.length, from, to)];
        for (int i = from; i < to; i++) keys[i - from] = array[i];
        sort(keys);
        for (int i = from; i < to; i++) array[i] = (short) keys[i - from];
    }

    public static void sort(int[] array, int from, int to) {
        long[] keys = new long[checkRange(array.length, from, to)];
        for (int i = from; i < to; i++) keys[i - from] = array[i];
        sort(keys);
        for (int i = from; i < to; i++) array[i] = (int) keys[i - from];
    }

    public static void sort(float[] array, int from, int to) {
        long[] keys = new long[checkRange(array.length, from, to)];
        for (int i = from; i < to; i++) keys[i - from] = NumberSort.keyOf(array[i]);
        sort(keys);
        for (int i = from; i < to; i++) array[i] = (float) NumberSort.numberOf(keys[i - from]);
    }

    public static void sort(double[] array, int from, int to) {
        long[] keys = new long[checkRange(array.length, from, to)];
        for (int i = from; i < to; i++) keys[i - from] = NumberSort.keyOf(array[i]);
        sort(keys);
        for (int i = from; i < to; i++) array[i] = (double) NumberSort.numberOf(keys[i - from]);
    }

    public static int binarySearch(byte[] array, byte key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(char[] array, char key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(short[] array, short key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(int[] array, int key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(long[] array, long key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(float[] array, float key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(double[] array, double key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(Object[] array, Object key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(byte[] array, int from, int to, byte key) {
        checkRange(array.length, from, to);
        return search(from, to, i -> Byte.compare(array[i], key));
    }

    public static int binarySearch(char[] array, int from, int to, char key) {
        checkRange(array.length, from, to);
        return search(from, to, i -> Character.compare(array[i], key));
    }

    public static int binarySearch(short[] array, int from, int to, short key) {
        checkRange(array.length, from, to);
        return search(from, to, i -> Short.compare(array[i], key));
    }

    public static int binarySearch(int[] array, int from, int to, int key) {
        checkRange(array.length, from, to);
        return search(from, to, i -> Integer.compare(array[i], key));
    }

    public static int binarySearch(long[] array, int from, int to, long key) {
        checkRange(array.length, from, to);
        return search(from, to, i -> Long.compare(array[i], key));
    }

    public static int binarySearch(float[] array, int from, int to, float key) {
        checkRange(array.length, from, to);
        return search(from, to, i -> Float.compare(array[i], key));
    }

    public static int binarySearch(double[] array, int from, int to, double key) {
        checkRange(array.length, from, to);
        return search(from, to, i -> Double.compare(array[i], key));
    }

    public static int binarySearch(Object[] array, int from, int to, Object key) {
        return binarySearch(array, from, to, key, null);
    }

    public static <T> int binarySearch(T[] array, T key, Comparator<? super T> order) {
        return binarySearch(array, 0, array.length, key, order);
    }

    public static <T> int binarySearch(T[] array, int from, int to, T key, Comparator<? super T> order) {
        checkRange(array.length, from, to);
        return search(from, to, i -> NaturalOrder.ifNull(order).compare(array[i], key));
    }

    public static void fill(boolean[] array, boolean value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(byte[] array, byte value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(char[] array, char value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(short[] array, short value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(int[] array, int value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(long[] array, long value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(float[] array, float value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(double[] array, double value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(Object[] array, Object value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(boolean[] array, int from, int to, boolean value) {
        checkRange(array.length, from, to);
        for (int i = from; i < to; i++) array[i] = value;
    }

    public static void fill(byte[] array, int from, int to, byte value) {
        checkRange(array.length, from, to);
        for (int i = from; i < to; i++) array[i] = value;
    }

    public static void fill(char[] array, int from, int to, char value) {
        checkRange(array.length, from, to);
        for (int i = from; i < to; i++) array[i] = value;
    }

    public static void fill(short[] array, int from, int to, short value) {
        checkRange(array.length, from, to);
        for (int i = from; i < to; i++) array[i] = value;
    }

    public static void fill(int[] array, int from, int to, int value) {
        checkRange(array.length, from, to);
        for (int i = from; i < to; i++) array[i] = value;
    }

    public static void fill(long[] array, int from, int to, long value) {
        checkRange(array.length, from, to);
        for (int i = from; i < to; i++) array[i] = value;
    }

    public static void fill(float[] array, int from, int to, float value) {
        checkRange(array.length, from, to);
        for (int i = from; i < to; i++) array[i] = value;
    }

    public static void fill(double[] array, int from, int to, double value) {
        checkRange(array.length, from, to);
        for (int i = from; i < to; i++) array[i] = value;
    }

    public static void fill(Object[] array, int from, int to, Object value) {
        checkRange(array.length, from, to);
        for (int i = from; i < to; i++) array[i] = value;
    }

    public static boolean[] copyOf(boolean[] array, int length) {
        return (boolean[]) copy(array, array.length, 0, new boolean[length], length);
    }

    public static byte[] copyOf(byte[] array, int length) {
        return (byte[]) copy(array, array.length, 0, new byte[length], length);
    }

    public static char[] copyOf(char[] array, int length) {
        return (char[]) copy(array, array.length, 0, new char[length], length);
    }

    public static short[] copyOf(short[] array, int length) {
        return (short[]) copy(array, array.length, 0, new short[length], length);
    }

    public static int[] copyOf(int[] array, int length) {
        return (int[]) copy(array, array.length, 0, new int[length], length);
    }

    public static long[] copyOf(long[] array, int length) {
        return (long[]) copy(array, array.length, 0, new long[length], length);
    }

    public static float[] copyOf(float[] array, int length) {
        return (float[]) copy(array, array.length, 0, new float[length], length);
    }

    public static double[] copyOf(double[] array, int length) {
        return (double[]) copy(array, array.length, 0, new double[length], length);
    }

    public static <T> T[] copyOf(T[] array, int length) {
        return (T[]) copy(array, array.length, 0, Host.newArrayLike(array, length), length);
    }

    public static <T, U> T[] copyOf(U[] array, int length, Class<? extends T[]> type) {
        return (T[]) copy(
                array, array.length, 0, java.lang.reflect.Array.newInstance(type.getComponentType(), length), length);
    }

    public static boolean[] copyOfRange(boolean[] array, int from, int to) {
        return (boolean[]) copy(array, array.length, from, new boolean[lengthOf(from, to)], to - from);
    }

    public static byte[] copyOfRange(byte[] array, int from, int to) {
        return (byte[]) copy(array, array.length, from, new byte[lengthOf(from, to)], to - from);
    }

    public static char[] copyOfRange(char[] array, int from, int to) {
        return (char[]) copy(array, array.length, from, new char[lengthOf(from, to)], to - from);
    }

    public static short[] copyOfRange(short[] array, int from, int to) {
        return (short[]) copy(array, array.length, from, new short[lengthOf(from, to)], to - from);
    }

    public static int[] copyOfRange(int[] array, int from, int to) {
        return (int[]) copy(array, array.length, from, new int[lengthOf(from, to)], to - from);
    }

    public static long[] copyOfRange(long[] array, int from, int to) {
        return (long[]) copy(array, array.length, from, new long[lengthOf(from, to)], to - from);
    }

    public static float[] copyOfRange(float[] array, int from, int to) {
        return (float[]) copy(array, array.length, from, new float[lengthOf(from, to)], to - from);
    }

    public static double[] copyOfRange(double[] array, int from, int to) {
        return (double[]) copy(array, array.length, from, new double[lengthOf(from, to)], to - from);
    }

    public static <T> T[] copyOfRange(T[] array, int from, int to) {
        return (T[]) copy(array, array.length, from, Host.newArrayLike(array, lengthOf(from, to)), to - from);
    }

    public static boolean equals(boolean[] a, boolean[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        for (int i = 0; i < a.length; i++) {
            if (a[i] != b[i]) return false;
        }
        return true;
    }

    public static boolean equals(byte[] a, byte[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        for (int i = 0; i < a.length; i++) {
            if (a[i] != b[i]) return false;
        }
        return true;
    }

    public static boolean equals(char[] a, char[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        for (int i = 0; i < a.length; i++) {
            if (a[i] != b[i]) return false;
        }
        return true;
    }

    public static boolean equals(short[] a, short[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        for (int i = 0; i < a.length; i++) {
            if (a[i] != b[i]) return false;
        }
        return true;
    }

    public static boolean equals(int[] a, int[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        for (int i = 0; i < a.length; i++) {
            if (a[i] != b[i]) return false;
        }
        return true;
    }

    public static boolean equals(long[] a, long[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        for (int i = 0; i < a.length; i++) {
            if (a[i] != b[i]) return false;
        }
        return true;
    }

    public static boolean equals(float[] a, float[] b) {
        return compare(a, b) == 0;
    }

    public static boolean equals(double[] a, double[] b) {
        return compare(a, b) == 0;
    }

    public static boolean equals(Object[] a, Object[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        for (int i = 0; i < a.length; i++) {
            if (!Objects.equals(a[i], b[i])) return false;
        }
        return true;
    }

    public static int compare(boolean[] a, boolean[] b) {
        if (a == null || b == null) return Boolean.compare(a != null, b != null);
        for (int i = 0; i < a.length && i < b.length; i++) {
            int sign = Boolean.compare(a[i], b[i]);
            if (sign != 0) return sign;
        }
        return a.length - b.length;
    }

    public static int compare(byte[] a, byte[] b) {
        if (a == null || b == null) return Boolean.compare(a != null, b != null);
        for (int i = 0; i < a.length && i < b.length; i++) {
            int sign = Byte.compare(a[i], b[i]);
            if (sign != 0) return sign;
        }
        return a.length - b.length;
    }

    public static int compare(char[] a, char[] b) {
        if (a == null || b == null) return Boolean.compare(a != null, b != null);
        for (int i = 0; i < a.length && i < b.length; i++) {
            int sign = Character.compare(a[i], b[i]);
            if (sign != 0) return sign;
        }
        return a.length - b.length;
    }

    public static int compare(short[] a, short[] b) {
        if (a == null || b == null) return Boolean.compare(a != null, b != null);
        for (int i = 0; i < a.length && i < b.length; i++) {
            int sign = Short.compare(a[i], b[i]);
            if (sign != 0) return sign;
        }
        return a.length - b.length;
    }

    public static int compare(int[] a, int[] b) {
        if (a == null || b == null) return Boolean.compare(a != null, b != null);
        for (int i = 0; i < a.length && i < b.length; i++) {
            int sign = Integer.compare(a[i], b[i]);
            if (sign != 0) return sign;
        }
        return a.length - b.length;
    }

    public static int compare(long[] a, long[] b) {
        if (a == null || b == null) return Boolean.compare(a != null, b != null);
        for (int i = 0; i < a.length && i < b.length; i++) {
            int sign = Long.compare(a[i], b[i]);
            if (sign != 0) return sign;
        }
        return a.length - b.length;
    }

    public static int compare(float[] a, float[] b) {
        if (a == null || b == null) return Boolean.compare(a != null, b != null);
        for (int i = 0; i < a.length && i < b.length; i++) {
            int sign = Float.compare(a[i], b[i]);
            if (sign != 0) return sign;
        }
        return a.length - b.length;
    }

    public static int compare(double[] a, double[] b) {
        if (a == null || b == null) return Boolean.compare(a != null, b != null);
        for (int i = 0; i < a.length && i < b.length; i++) {
            int sign = Double.compare(a[i], b[i]);
            if (sign != 0) return sign;
        }
        return a.length - b.length;
    }

    @Unsupported public static native <T extends Comparable<? super T>> int compare(T[] a, T[] b);

    public static int hashCode(boolean[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (boolean each : array) hash = 31 * hash + Boolean.hashCode(each);
        return hash;
    }

    public static int hashCode(byte[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (byte each : array) hash = 31 * hash + Byte.hashCode(each);
        return hash;
    }

    public static int hashCode(char[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (char each : array) hash = 31 * hash + Character.hashCode(each);
        return hash;
    }

    public static int hashCode(short[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (short each : array) hash = 31 * hash + Short.hashCode(each);
        return hash;
    }

    public static int hashCode(int[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (int each : array) hash = 31 * hash + Integer.hashCode(each);
        return hash;
    }

    public static int hashCode(long[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (long each : array) hash = 31 * hash + Long.hashCode(each);
        return hash;
    }

    public static int hashCode(float[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (float each : array) hash = 31 * hash + Float.hashCode(each);
        return hash;
    }

    public static int hashCode(double[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (double each : array) hash = 31 * hash + Double.hashCode(each);
        return hash;
    }

    public static int hashCode(Object[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (Object each : array) hash = 31 * hash + (each == null ? 0 : each.hashCode());
        return hash;
    }

    public static String toString(boolean[] array) {
        return array == null ? "null" : textOf(array.length, i -> String.valueOf(array[i]));
    }

    public static String toString(byte[] array) {
        return array == null ? "null" : textOf(array.length, i -> String.valueOf(array[i]));
    }

    public static String toString(char[] array) {
        return array == null ? "null" : textOf(array.length, i -> String.valueOf(array[i]));
    }

    public static String toString(short[] array) {
        return array == null ? "null" : textOf(array.length, i -> String.valueOf(array[i]));
    }

    public static String toString(int[] array) {
        return array == null ? "null" : textOf(array.length, i -> String.valueOf(array[i]));
    }

    public static String toString(long[] array) {
        return array == null ? "null" : textOf(array.length, i -> String.valueOf(array[i]));
    }

    public static String toString(float[] array) {
        return array == null ? "null" : textOf(array.length, i -> String.valueOf(array[i]));
    }

    public static String toString(double[] array) {
        return array == null ? "null" : textOf(array.length, i -> String.valueOf(array[i]));
    }

    public static String toString(Object[] array) {
        return array == null ? "null" : textOf(array.length, i -> String.valueOf(array[i]));
    }

    public static boolean deepEquals(Object[] a, Object[] b) {
        return Objects.equals(nested(a), nested(b));
    }

    public static int deepHashCode(Object[] array) {
        return Objects.hashCode(nested(array));
    }

    public static String deepToString(Object[] array) {
        return String.valueOf(nested(array));
    }

    public static <T> void setAll(T[] array, IntFunction<? extends T> make) {
        for (int i = 0; i < array.length; i++) array[i] = make.apply(i);
    }

    public static void setAll(int[] array, IntUnaryOperator make) {
        for (int i = 0; i < array.length; i++) array[i] = make.applyAsInt(i);
    }

    public static void setAll(long[] array, IntToLongFunction make) {
        for (int i = 0; i < array.length; i++) array[i] = make.applyAsLong(i);
    }

    public static void setAll(double[] array, IntToDoubleFunction make) {
        for (int i = 0; i < array.length; i++) array[i] = make.applyAsDouble(i);
    }

    public static <T> Stream<T> stream(T[] array) {
        return asList(array).stream();
    }

    public static <T> Stream<T> stream(T[] array, int from, int to) {
        checkStreamRange(array.length, from, to);
        return asList(array).subList(from, to).stream();
    }

    public static IntStream stream(int[] array) {
        return stream(array, 0, array.length);
    }

    public static LongStream stream(long[] array) {
        return stream(array, 0, array.length);
    }

    public static DoubleStream stream(double[] array) {
        return stream(array, 0, array.length);
    }

    public static IntStream stream(int[] array, int from, int to) {
        checkStreamRange(array.length, from, to);
        return IntStream.range(from, to).map(i -> array[i]);
    }

    public static LongStream stream(long[] array, int from, int to) {
        checkStreamRange(array.length, from, to);
        return IntStream.range(from, to).mapToLong(i -> array[i]);
    }

    public static DoubleStream stream(double[] array, int from, int to) {
        checkStreamRange(array.length, from, to);
        return IntStream.range(from, to).mapToDouble(i -> array[i]);
    }

    /** The function compares the element at an index with the key. */
    static int search(int from, int to, IntUnaryOperator signAt) {
        while (from < to) {
            int middle = (from + to - 1) >>> 1;
            int sign = signAt.applyAsInt(middle);
            if (sign == 0) return middle;
            if (sign < 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return -from - 1;
    }

    private static int checkRange(int length, int from, int to) {
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        if (from < 0 || to > length) throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
        return to - from;
    }

    private static void checkStreamRange(int length, int from, int to) {
        if (from > to) throw new ArrayIndexOutOfBoundsException("origin(" + from + ") > fence(" + to + ")");
        checkRange(length, from, to);
    }

    private static int lengthOf(int from, int to) {
        if (to - from < 0) throw new IllegalArgumentException(from + " > " + to);
        return to - from;
    }

    private static Object copy(Object array, int length, int from, Object copy, int copyLength) {
        Host.copyArray(array, from, copy, 0, Math.min(length - from, copyLength));
        return copy;
    }

    private static String textOf(int length, IntFunction<String> textAt) {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (int i = 0; i < length; i++) text.add(textAt.apply(i));
        return text.toString();
    }

    /** An array as a list, at every depth: a list's equals, hashCode and toString are what the deep methods want. */
    private static Object nested(Object value) {
        if (value == null || !value.getClass().isArray()) return value;
        Object[] elements = new Object[java.lang.reflect.Array.getLength(value)];
        for (int i = 0; i < elements.length; i++) elements[i] = nested(java.lang.reflect.Array.get(value, i));
        return new Nested(elements, value instanceof Object[] ? Object[].class : value.getClass());
    }

    private static final class Nested extends ArrayList<Object> {
        private final Class<?> kind;

        Nested(Object[] elements, Class<?> kind) {
            super(elements);
            this.kind = kind;
        }

        public boolean equals(Object other) {
            return other instanceof Nested && ((Nested) other).kind == kind && super.equals(other);
        }
    }

    /** It has Java's name, which users meet in the text of a ClassCastException. */
    private static class ArrayList<E> extends AbstractList<E> implements RandomAccess, Serializable {
        private final E[] array;

        ArrayList(E[] array) {
            this.array = array;
        }

        public int size() {
            return array.length;
        }

        public E get(int index) {
            return array[index];
        }

        public E set(int index, E element) {
            E old = array[index];
            array[index] = element;
            return old;
        }

        public void sort(Comparator<? super E> order) {
            Arrays.sort(array, order);
        }

        public Iterator<E> iterator() {
            Iterator<E> each = super.iterator();
            return new Iterator<E>() {
                public boolean hasNext() {
                    return each.hasNext();
                }
                public E next() {
                    return each.next();
                }
            };
        }
    }
}
