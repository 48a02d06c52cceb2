package java.util;

public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final boolean givesDelimiters;
    private String delimiters;
    private int position;

    public StringTokenizer(String text) {
        this(text, " \t\n\r\f", false);
    }

    public StringTokenizer(String text, String delimiters) {
        this(text, delimiters, false);
    }

    public StringTokenizer(String text, String delimiters, boolean givesDelimiters) {
        this.text = Objects.requireNonNull(text);
        this.delimiters = delimiters;
        this.givesDelimiters = givesDelimiters;
    }

    public boolean hasMoreTokens() {
        return startOfToken(position) < text.length();
    }

    public String nextToken() {
        int start = startOfToken(position);
        position = start;
        if (start >= text.length()) throw new NoSuchElementException();
        position = endOfToken(start);
        return text.substring(start, position);
    }

    public String nextToken(String delimiters) {
        this.delimiters = delimiters;
        return nextToken();
    }

    public boolean hasMoreElements() {
        return hasMoreTokens();
    }

    public Object nextElement() {
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int at = startOfToken(position); at < text.length(); at = startOfToken(endOfToken(at))) count++;
        return count;
    }

    private int startOfToken(int at) {
        return givesDelimiters ? at : skip(at, true);
    }

    private int endOfToken(int start) {
        int end = skip(start, false);
        return end > start ? end : start + Character.charCount(text.codePointAt(start));
    }

    private int skip(int at, boolean overDelimiters) {
        for (int length = text.length(); at < length;) {
            int point = text.codePointAt(at);
            if (delimiters.indexOf(point) >= 0 != overDelimiters) break;
            at += point > 0xffff ? 2 : 1;
        }
        return at;
    }
}
