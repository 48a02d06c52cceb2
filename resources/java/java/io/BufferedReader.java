package java.io;

import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.stream.Stream;
import shufflescope.files.Bytes;

public class BufferedReader extends Reader {
    private static final int NO_MARK = -1;
    private static final int LOST_MARK = -2;

    private Reader in;
    private char[] buffer;
    private int at;
    private int end;

    /** The last line ended in CR, so an LF that comes next is part of that line. */
    private boolean isAfterReturn;
    private int mark = NO_MARK;
    private int markLimit;
    private boolean isMarkAfterReturn;

    public BufferedReader(Reader in) {
        this(in, 8192);
    }

    public BufferedReader(Reader in, int capacity) {
        super(in);
        if (capacity <= 0)
            throw new IllegalArgumentException("Buffer size <= 0");
        this.in = in;
        buffer = new char[capacity];
    }

    private void checkOpen() throws IOException {
        if (in == null)
            throw new IOException("Stream closed");
    }

    /** Makes sure that buffer[at] is the next character, if there is one. */
    private boolean hasMore() throws IOException {
        checkOpen();
        if (at == end && !refill())
            return false;
        if (!isAfterReturn)
            return true;
        isAfterReturn = false;
        return buffer[at] != '\n' || ++at < end || refill();
    }

    private boolean refill() throws IOException {
        if (mark >= 0 && at - mark >= markLimit)
            mark = LOST_MARK;
        int kept = mark < 0 ? 0 : at - mark;
        if (mark >= 0) {
            buffer = Arrays.copyOfRange(buffer, mark, mark + Math.max(buffer.length, markLimit));
            mark = 0;
        }
        at = kept;
        end = kept;
        int got;
        do {
            got = in.read(buffer, kept, buffer.length - kept);
        } while (got == 0);
        end += Math.max(got, 0);
        return got > 0;
    }

    @Override
    public int read() throws IOException {
        return hasMore() ? buffer[at++] : -1;
    }

    @Override
    public int read(char[] into, int intoAt, int count) throws IOException {
        checkOpen();
        Bytes.checkRange(into.length, intoAt, count);
        int done = 0;
        while (done < count && (done == 0 || in.ready()) && hasMore()) {
            int got = Math.min(count - done, end - at);
            System.arraycopy(buffer, at, into, intoAt + done, got);
            at += got;
            done += got;
        }
        return done == 0 && count > 0 ? -1 : done;
    }

    public String readLine() throws IOException {
        StringBuilder start = null;
        while (hasMore()) {
            int from = at;
            at = Bytes.lineEndInChars(buffer, at, end);
            String piece = new String(buffer, from, at - from);
            if (at < end) {
                isAfterReturn = buffer[at++] == '\r';
                return start == null ? piece : start.append(piece).toString();
            }
            start = start == null ? new StringBuilder(piece) : start.append(piece);
        }
        return start == null ? null : start.toString();
    }

    public Stream<String> lines() {
        Iterable<String> lines = () -> new Iterator<String>() {
            private String next;

            @Override
            public boolean hasNext() {
                try {
                    return next != null || (next = readLine()) != null;
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }

            @Override
            public String next() {
                if (!hasNext())
                    throw new NoSuchElementException();
                String line = next;
                next = null;
                return line;
            }
        };
        return java.util.stream.StreamSupport.stream(lines.spliterator(), false);
    }

    @Override
    public boolean ready() throws IOException {
        checkOpen();
        if (isAfterReturn && (at < end || in.ready()))
            hasMore();
        return at < end || in.ready();
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int limit) throws IOException {
        if (limit < 0)
            throw new IllegalArgumentException("Read-ahead limit < 0");
        checkOpen();
        mark = at;
        markLimit = limit;
        isMarkAfterReturn = isAfterReturn;
    }

    @Override
    public void reset() throws IOException {
        checkOpen();
        if (mark < 0)
            throw new IOException(mark == LOST_MARK ? "Mark invalid" : "Stream not marked");
        at = mark;
        isAfterReturn = isMarkAfterReturn;
    }

    @Override
    public void close() throws IOException {
        Reader closing = in;
        in = null;
        if (closing != null)
            closing.close();
    }
}
