package java.util;

/** A heap sort of longs, through which the arrays of all primitive types are sorted. */
final class NumberSort {
    private NumberSort() {}

    static void sort(long[] array, int from, int to) {
        int count = to - from;
        for (int top = count / 2 - 1; top >= 0; top--) sink(array, from, count, top, array[from + top]);
        while (--count > 0) {
            long last = array[from + count];
            array[from + count] = array[from];
            sink(array, from, count, 0, last);
        }
    }

    /** The keys are in the order of Double.compare: -0.0 before 0.0, and NaN last. */
    static long keyOf(double number) {
        return flipIfNegative(Double.doubleToLongBits(number));
    }

    static double numberOf(long key) {
        return Double.longBitsToDouble(flipIfNegative(key));
    }

    private static long flipIfNegative(long bits) {
        return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
    }

    private static void sink(long[] array, int base, int count, int hole, long value) {
        for (int child = 2 * hole + 1; child < count; child = 2 * hole + 1) {
            if (child + 1 < count && array[base + child + 1] > array[base + child]) child++;
            if (array[base + child] <= value) break;
            array[base + hole] = array[base + child];
            hole = child;
        }
        array[base + hole] = value;
    }
}
