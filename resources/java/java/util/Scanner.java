package java.util;

import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import shufflescope.runtime.Unsupported;

/** Numbers are read as in the en_US locale, so "1,234" is one. */
public final class Scanner implements Iterator<String>, Closeable {
    private static final String DIGITS = "(?:\\d+|[1-9]\\d{0,2}(?:,\\d{3})+)";
    private static final String BLANKS = "\\p{javaWhitespace}+";
    private static final String LINE_ENDS = "\n\r\u2028\u2029\u0085";

    private final Reader in;
    private Pattern delimiter;
    private Pattern wholeNumber;
    private Pattern fraction;
    private boolean isClosed;
    private boolean hasReadAll;
    private IOException lastFault;

    /** What has been read. The part before `at` is used up. */
    private String text = "";
    private int at;

    /** Where the token that peek() last found begins and ends. */
    private int tokenStart;
    private int tokenEnd;

    public Scanner(Reader in) {
        this.in = Objects.requireNonNull(in, "source");
        reset();
    }

    public Scanner(String text) {
        this(new StringReader(text));
    }

    public Scanner(InputStream in) {
        this(in, StandardCharsets.UTF_8);
    }

    public Scanner(InputStream in, String charset) {
        this(in, Charset.forName(charset));
    }

    public Scanner(InputStream in, Charset charset) {
        this(new InputStreamReader(in, charset));
    }

    public Scanner(File file) throws FileNotFoundException {
        this(new FileInputStream(file));
    }

    /** With a file and a charset, the input ends before the first piece that the charset cannot read. */
    public Scanner(File file, String charset) throws FileNotFoundException {
        this(new shufflescope.files.Decoder(new FileInputStream(file), Charset.forName(charset), true));
    }

    public Scanner(File file, Charset charset) throws IOException {
        this(file, charset.name());
    }

    public Scanner(Path path) throws IOException {
        this(Files.newInputStream(path));
    }

    public Scanner(Path path, String charset) throws IOException {
        this(Files.newInputStream(path), charset);
    }

    public Scanner(Path path, Charset charset) throws IOException {
        this(Files.newInputStream(path), charset);
    }

    public Pattern delimiter() {
        return delimiter;
    }

    public Scanner useDelimiter(Pattern pattern) {
        delimiter = pattern;
        return this;
    }

    public Scanner useDelimiter(String regex) {
        return useDelimiter(Pattern.compile(regex));
    }

    public Scanner reset() {
        return useDelimiter(BLANKS);
    }

    public IOException ioException() {
        return lastFault;
    }

    @Override
    public void close() {
        try {
            if (!isClosed)
                in.close();
        } catch (IOException e) {
            lastFault = e;
        }
        isClosed = true;
    }

    /** Reads on until so many characters lie ahead, or all. */
    private void readAhead(int count) {
        if (isClosed)
            throw new IllegalStateException("Scanner closed");
        if (hasReadAll || text.length() - at >= count)
            return;
        StringBuilder ahead = new StringBuilder(text.substring(at));
        char[] piece = new char[4096];
        try {
            while (!hasReadAll && ahead.length() < 2L * count) {
                int got = in.read(piece, 0, piece.length);
                hasReadAll = got < 0;
                ahead.append(piece, 0, Math.max(got, 0));
            }
        } catch (IOException e) {
            lastFault = e;
            hasReadAll = true;
        }
        text = ahead.toString();
        at = 0;
    }

    /** The next token, or null. It is sure only if a good stretch of text follows it, or none is left to read. */
    private String peek() {
        for (int wanted = 2048;; wanted = 2 * (text.length() - at)) {
            readAhead(wanted);
            Matcher gap = delimiter.matcher(text);
            tokenStart = gap.find(at) && gap.start() == at ? gap.end() : at;
            boolean isFound = gap.find(tokenStart) && (gap.end() > tokenStart || gap.find());
            tokenEnd = isFound ? gap.start() : text.length();
            if (hasReadAll || text.length() - tokenEnd >= 1024)
                return tokenStart == text.length() ? null : text.substring(tokenStart, tokenEnd);
        }
    }

    @Override
    public boolean hasNext() {
        return peek() != null;
    }

    @Override
    public String next() {
        return take(token -> token);
    }

    public boolean hasNext(String regex) {
        return hasNext(Pattern.compile(regex));
    }

    public boolean hasNext(Pattern pattern) {
        return offers(token -> matching(pattern, token));
    }

    public String next(String regex) {
        return next(Pattern.compile(regex));
    }

    public String next(Pattern pattern) {
        return take(token -> matching(pattern, token));
    }

    private static String matching(Pattern pattern, String token) {
        if (!pattern.matcher(token).matches())
            throw new InputMismatchException();
        return token;
    }

    /** A token that cannot be read so stays, but the delimiter before it is used up. */
    private <T> T take(Function<String, T> reader) {
        String token = peek();
        at = tokenStart;
        if (token == null)
            throw new NoSuchElementException();
        try {
            T value = reader.apply(token);
            at = tokenEnd;
            return value;
        } catch (NumberFormatException e) {
            throw new InputMismatchException(e.getMessage());
        }
    }

    private boolean offers(Function<String, ?> reader) {
        String token = peek();
        try {
            return token != null && reader.apply(token) != null;
        } catch (InputMismatchException | NumberFormatException e) {
            return false;
        }
    }

    private String plainWhole(String token) {
        if (wholeNumber == null)
            wholeNumber = Pattern.compile("[-+]?" + DIGITS);
        return matching(wholeNumber, token).replace(",", "");
    }

    private String plainFraction(String token) {
        if (fraction == null)
            fraction = Pattern.compile("[-+]?(?:(?:" + DIGITS
                    + "(?:\\.\\d*)?|\\.\\d+)(?:[eE][-+]?\\d+)?|NaN|Infinity|0[xX]\\p{XDigit}*\\.\\p{XDigit}+(?:[pP][-+]?\\d+)?)");
        return matching(fraction, token).replace(",", "");
    }

    private static Boolean truthOf(String token) {
        if (!token.equalsIgnoreCase("true") && !token.equalsIgnoreCase("false"))
            throw new InputMismatchException();
        return Boolean.valueOf(token);
    }

    public boolean hasNextBoolean() {
        return offers(token -> truthOf(token));
    }

    public boolean nextBoolean() {
        return take(token -> truthOf(token));
    }

    public boolean hasNextByte() {
        return offers(token -> Byte.valueOf(plainWhole(token)));
    }

    public byte nextByte() {
        return take(token -> Byte.valueOf(plainWhole(token)));
    }

    public boolean hasNextShort() {
        return offers(token -> Short.valueOf(plainWhole(token)));
    }

    public short nextShort() {
        return take(token -> Short.valueOf(plainWhole(token)));
    }

    public boolean hasNextInt() {
        return offers(token -> Integer.valueOf(plainWhole(token)));
    }

    public int nextInt() {
        return take(token -> Integer.valueOf(plainWhole(token)));
    }

    public boolean hasNextLong() {
        return offers(token -> Long.valueOf(plainWhole(token)));
    }

    public long nextLong() {
        return take(token -> Long.valueOf(plainWhole(token)));
    }

    public boolean hasNextFloat() {
        return offers(token -> Float.valueOf(plainFraction(token)));
    }

    public float nextFloat() {
        return take(token -> Float.valueOf(plainFraction(token)));
    }

    public boolean hasNextDouble() {
        return offers(token -> Double.valueOf(plainFraction(token)));
    }

    public double nextDouble() {
        return take(token -> Double.valueOf(plainFraction(token)));
    }

    public boolean hasNextBigDecimal() {
        return offers(token -> new BigDecimal(plainFraction(token)));
    }

    public BigDecimal nextBigDecimal() {
        return take(token -> new BigDecimal(plainFraction(token)));
    }

    public boolean hasNextLine() {
        readAhead(1);
        return at < text.length();
    }

    public String nextLine() {
        if (!hasNextLine())
            throw new NoSuchElementException("No line found");
        int length = 0;
        for (;; length++) {
            // One more is needed to tell CR from CR LF.
            if (at + length + 2 > text.length())
                readAhead(length + 2);
            if (at + length == text.length() || LINE_ENDS.indexOf(text.charAt(at + length)) >= 0)
                break;
        }
        String line = text.substring(at, at + length);
        at = Math.min(at + length + (text.startsWith("\r\n", at + length) ? 2 : 1), text.length());
        return line;
    }

    @Override
    @Unsupported
    public native String toString();
}
