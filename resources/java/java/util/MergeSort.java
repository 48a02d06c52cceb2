package java.util;

import shufflescope.runtime.Host;

/**
 * The stable sort of objects: Tim Peters' merge sort, which Java uses too. It finds the runs that are in order already,
 * lengthens short ones by insertion, and merges neighbours of similar length.
 *
 * Any stable sort gives the same result with a sound comparator. With a faulty one the result depends on which pairs
 * are compared, so this asks about the same pairs, in the same order, as Java is seen to do.
 */
final class MergeSort {
    private static final int SHORTEST_MERGED = 32;
    private static final int WORTHWHILE_LEAP = 7;

    private final Object[] array;
    private final Comparator<Object> order;
    /** Run i of those that wait to be merged lies between bounds[i] and bounds[i + 1]. */
    private final int[] bounds = new int[50];
    private int runCount;
    /** How many times in a row one run must win before the merge starts to leap. */
    private int patience = WORTHWHILE_LEAP;

    private MergeSort(Object[] array, Comparator<Object> order) {
        this.array = array;
        this.order = order;
    }

    static void sort(Object[] array, int from, int to, Comparator<?> order) {
        if (to - from > 1) new MergeSort(array, NaturalOrder.ifNull(order)).sort(from, to);
    }

    private void sort(int from, int to) {
        int shortestRun = shortestRun(to - from);
        bounds[0] = from;
        while (from < to) {
            int end = endOfRun(from, to);
            for (int wanted = Math.min(from + shortestRun, to); end < wanted; end++) insert(from, end);
            bounds[++runCount] = end;
            from = end;
            while (runCount > 1 && isUnbalanced()) mergeAtTop(length(runCount - 1) > length(runCount - 3));
        }
        while (runCount > 1) mergeAtTop(length(runCount - 1) > length(runCount - 3));
    }

    /** Chosen so that the number of runs is a power of two, or a little less. */
    private static int shortestRun(int count) {
        int parts = 1;
        while (count / parts >= SHORTEST_MERGED) parts *= 2;
        return (count + parts - 1) / parts;
    }

    /** A run that falls strictly is turned round. */
    private int endOfRun(int from, int to) {
        int end = from + 1;
        if (end == to) return end;
        boolean falls = order.compare(array[end], array[from]) < 0;
        do {
            end++;
        } while (end < to && order.compare(array[end], array[end - 1]) < 0 == falls);
        for (int low = from, high = end - 1; falls && low < high; low++, high--) {
            Object held = array[low];
            array[low] = array[high];
            array[high] = held;
        }
        return end;
    }

    private void insert(int from, int index) {
        Object element = array[index];
        int place = bisect(element, array, from, index, true);
        Host.copyArray(array, place, array, place + 1, index - place);
        array[place] = element;
    }

    /** A run below the first counts as very long. */
    private long length(int run) {
        return run < 0 ? 1L << 40 : bounds[run + 1] - bounds[run];
    }

    /** Each waiting run must be longer than the next two together. */
    private boolean isUnbalanced() {
        int top = runCount - 1;
        return length(top - 1) <= length(top) || top > 1 && length(top - 2) <= length(top - 1) + length(top)
                || top > 2 && length(top - 3) <= length(top - 2) + length(top - 1);
    }

    private void mergeAtTop(boolean sparesLast) {
        int run = runCount - (sparesLast ? 3 : 2);
        int from = bounds[run];
        int middle = bounds[run + 1];
        int to = bounds[run + 2];
        Host.copyArray(bounds, run + 2, bounds, run + 1, --runCount - run);
        // What is in place already, at either end, takes no part.
        from = leap(array[middle], array, from, middle, true, true);
        if (from == middle) return;
        to = leap(array[middle - 1], array, middle, to, false, false);
        if (to > middle) new Merge(from, middle, to).run();
    }

    private boolean goesAfter(Object key, Object element, boolean afterTies) {
        int sign = order.compare(key, element);
        return sign > 0 || afterTies && sign == 0;
    }

    private int bisect(Object key, Object[] in, int from, int to, boolean afterTies) {
        while (from < to) {
            int middle = (from + to) >>> 1;
            if (goesAfter(key, in[middle], afterTies)) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return from;
    }

    /** Finds the key's place by looking 0, 1, 3, 7... elements from one end, and bisecting the last stride. */
    private int leap(Object key, Object[] in, int from, int to, boolean afterTies, boolean forward) {
        int low = from;
        int high = to;
        for (int distance = 0; distance < to - from; distance = 2 * distance + 1) {
            int probe = forward ? from + distance : to - 1 - distance;
            boolean isAfter = goesAfter(key, in[probe], afterTies);
            if (isAfter) {
                low = probe + 1;
            } else {
                high = probe;
            }
            if (isAfter != forward) break;
        }
        return bisect(key, in, low, high, afterTies);
    }

    /** What is left of a run during a merge. */
    private static final class Rest {
        final Object[] elements;
        /** 1 for the run that was set aside, whose far end is known to come last. */
        final int reserve;
        int from;
        int to;

        Rest(Object[] array, int from, int to, boolean isSetAside) {
            elements = isSetAside ? Arrays.copyOfRange(array, from, to) : array;
            reserve = isSetAside ? 1 : 0;
            this.from = isSetAside ? 0 : from;
            this.to = this.from + to - from;
        }
    }

    /** The shorter run is set aside, and the merge fills the array from the end which that frees. */
    private final class Merge {
        private final boolean forward;
        private final Rest left;
        private final Rest right;
        private int gap;

        Merge(int from, int middle, int to) {
            forward = middle - from <= to - middle;
            left = new Rest(array, from, middle, forward);
            right = new Rest(array, middle, to, !forward);
            gap = forward ? from : to;
        }

        void run() {
            Rest aside = forward ? left : right;
            Rest inPlace = forward ? right : left;
            if (take(inPlace, 1) && aside.to > 1) {
                while (mergeSingly() && mergeByLeaps()) patience = Math.max(patience, 0) + 2;
                patience = Math.max(patience, 1);
            }
            if (aside.from == aside.to)
                throw new IllegalArgumentException("Comparison method violates its general contract!");
            take(inPlace, inPlace.to - inPlace.from);
            take(aside, aside.to - aside.from);
        }

        /** This and the next two return false when a run is used up. */
        private boolean mergeSingly() {
            Rest winner = null;
            for (int wins = 0; wins < patience; wins++) {
                Rest next = order.compare(head(right), head(left)) < 0 == forward ? right : left;
                if (next != winner) wins = 0;
                winner = next;
                if (!take(winner, 1)) return false;
            }
            return true;
        }

        private boolean mergeByLeaps() {
            while (true) {
                int fromLeft = countBefore(head(right), left);
                if (!take(left, fromLeft) || !take(right, 1)) return false;
                int fromRight = countBefore(head(left), right);
                if (!take(right, fromRight) || !take(left, 1)) return false;
                patience--;
                if (Math.max(fromLeft, fromRight) < WORTHWHILE_LEAP) return true;
            }
        }

        private boolean take(Rest rest, int count) {
            if (forward) {
                Host.copyArray(rest.elements, rest.from, array, gap, count);
                rest.from += count;
                gap += count;
            } else {
                rest.to -= count;
                gap -= count;
                Host.copyArray(rest.elements, rest.to, array, gap, count);
            }
            return rest.to - rest.from > rest.reserve;
        }

        private Object head(Rest rest) {
            return rest.elements[forward ? rest.from : rest.to - 1];
        }

        private int countBefore(Object key, Rest rest) {
            int place = leap(key, rest.elements, rest.from, rest.to, rest == left, forward);
            return forward ? place - rest.from : rest.to - place;
        }
    }
}
