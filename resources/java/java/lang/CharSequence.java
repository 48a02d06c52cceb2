package java.lang;

import java.util.stream.IntStream;

public interface CharSequence {
    int length();
    char charAt(int index);
    CharSequence subSequence(int start, int end);
    String toString();

    default boolean isEmpty() { return length() == 0; }
    default IntStream chars() { return IntStream.range(0, length()).map(index -> charAt(index)); }

    default IntStream codePoints() {
        return IntStream.range(0, length())
                .filter(index -> index == 0 || !Character.isSurrogatePair(charAt(index - 1), charAt(index)))
                .map(index -> Character.codePointAt(this, index));
    }
}
