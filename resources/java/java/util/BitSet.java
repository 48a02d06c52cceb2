package java.util;

import java.io.Serializable;
import java.util.stream.IntStream;

public class BitSet implements Cloneable, Serializable {
    private long[] words;
    /** Whether size() is still the one that was asked for. If not, clone() trims it. */
    private boolean keepsSize;

    public BitSet() {
        words = new long[1];
    }

    public BitSet(int size) {
        if (size < 0) throw new NegativeArraySizeException("nbits < 0: " + size);
        words = new long[(int) ((size + 63L) / 64)];
        keepsSize = true;
    }

    public boolean get(int index) {
        return (word(checked(index, "bitIndex") / 64) & 1L << index) != 0;
    }

    public BitSet get(int from, int to) {
        checkRange(from, to);
        BitSet part = new BitSet(Math.max(Math.min(to, length()) - from, 0));
        for (int i = nextSetBit(from); i >= 0 && i < to; i = nextSetBit(i + 1)) part.set(i - from);
        return part;
    }

    public void set(int index) {
        set(index, true);
    }

    public void set(int index, boolean value) {
        if (get(index) != value) flip(index);
    }

    public void set(int from, int to) {
        set(from, to, true);
    }

    public void set(int from, int to, boolean value) {
        checkRange(from, to);
        if (value && from < to) reserve((to - 1) / 64 + 1);
        for (int i = from; i < Math.min(to, size()); i++) set(i, value);
    }

    public void clear() {
        Arrays.fill(words, 0);
    }

    public void clear(int index) {
        set(index, false);
    }

    public void clear(int from, int to) {
        set(from, to, false);
    }

    public void flip(int index) {
        reserve(checked(index, "bitIndex") / 64 + 1);
        words[index / 64] ^= 1L << index;
    }

    public void flip(int from, int to) {
        checkRange(from, to);
        if (from < to) reserve((to - 1) / 64 + 1);
        for (int i = from; i < to; i++) flip(i);
    }

    public int nextSetBit(int from) {
        return next(from, 0);
    }

    public int nextClearBit(int from) {
        int index = next(from, -1);
        return index >= 0 ? index : Math.max(from, size());
    }

    public int previousSetBit(int from) {
        if (from < -1) throw new IndexOutOfBoundsException("fromIndex < -1: " + from);
        int index = Math.min(from, length());
        while (index >= 0 && !get(index)) index--;
        return index;
    }

    public int size() {
        return words.length * 64;
    }

    public int length() {
        int used = usedWords();
        return used == 0 ? 0 : used * 64 - Long.numberOfLeadingZeros(words[used - 1]);
    }

    public boolean isEmpty() {
        return usedWords() == 0;
    }

    public int cardinality() {
        int count = 0;
        for (long word : words) count += Long.bitCount(word);
        return count;
    }

    public boolean intersects(BitSet other) {
        for (int i = 0; i < words.length; i++) {
            if ((words[i] & other.word(i)) != 0) return true;
        }
        return false;
    }

    public void and(BitSet other) {
        for (int i = 0; i < words.length; i++) words[i] &= other.word(i);
    }

    public void andNot(BitSet other) {
        for (int i = 0; i < words.length; i++) words[i] &= ~other.word(i);
    }

    public void or(BitSet other) {
        reserve(other.usedWords());
        for (int i = 0; i < words.length; i++) words[i] |= other.word(i);
    }

    public void xor(BitSet other) {
        reserve(other.usedWords());
        for (int i = 0; i < words.length; i++) words[i] ^= other.word(i);
    }

    public long[] toLongArray() {
        return Arrays.copyOf(words, usedWords());
    }

    public IntStream stream() {
        return IntStream.iterate(nextSetBit(0), i -> i >= 0, i -> nextSetBit(i + 1));
    }

    public boolean equals(Object other) {
        return other instanceof BitSet && Arrays.equals(toLongArray(), ((BitSet) other).toLongArray());
    }

    public int hashCode() {
        long hash = 1234;
        for (int i = 0; i < words.length; i++) hash ^= words[i] * (i + 1);
        return Long.hashCode(hash);
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        stream().forEach(i -> text.add(Integer.toString(i)));
        return text.toString();
    }

    public Object clone() {
        if (!keepsSize) words = toLongArray();
        BitSet copy = new BitSet();
        copy.keepsSize = keepsSize;
        copy.words = words.clone();
        return copy;
    }

    private long word(int index) {
        return index < words.length ? words[index] : 0;
    }

    private int usedWords() {
        int used = words.length;
        while (used > 0 && words[used - 1] == 0) used--;
        return used;
    }

    private void reserve(int wordCount) {
        if (wordCount <= words.length) return;
        words = Arrays.copyOf(words, Math.max(2 * words.length, wordCount));
        keepsSize = false;
    }

    /** The first bit from there on that differs from its place in the pattern, or -1. */
    private int next(int from, long pattern) {
        long mask = -1L << checked(from, "fromIndex");
        for (int i = from / 64; i < words.length; i++, mask = -1) {
            long found = (words[i] ^ pattern) & mask;
            if (found != 0) return i * 64 + Long.numberOfTrailingZeros(found);
        }
        return -1;
    }

    private static int checked(int index, String name) {
        if (index < 0) throw new IndexOutOfBoundsException(name + " < 0: " + index);
        return index;
    }

    private static void checkRange(int from, int to) {
        if (checked(from, "fromIndex") > checked(to, "toIndex"))
            throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
    }
}
