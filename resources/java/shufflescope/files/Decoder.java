package shufflescope.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.MalformedInputException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import shufflescope.runtime.Codec;

/** Turns a stream into text, piece by piece. Each piece ends between two characters; the rest waits for the next. */
public final class Decoder extends Reader {
    private final boolean isStrict;
    private final byte[] bytes = new byte[8192];
    private InputStream in;
    private Charset charset;
    private int waiting;
    private String text = "";
    private int at;

    /** If it is strict, it throws where it would put U+FFFD, as java.nio.file.Files does. */
    public Decoder(InputStream in, Charset charset, boolean isStrict) {
        super(in);
        this.in = in;
        this.charset = Objects.requireNonNull(charset, "charset");
        this.isStrict = isStrict;
    }

    @Override
    public int read() throws IOException {
        return hasText() ? text.charAt(at++) : -1;
    }

    @Override
    public int read(char[] into, int intoAt, int count) throws IOException {
        Bytes.checkRange(into.length, intoAt, count);
        int done = 0;
        while (done < count && (done == 0 || ready()) && hasText()) {
            int got = Math.min(count - done, text.length() - at);
            text.getChars(at, at + got, into, intoAt + done);
            at += got;
            done += got;
        }
        return done == 0 && count > 0 ? -1 : done;
    }

    private boolean hasText() throws IOException {
        if (in == null)
            throw new IOException("Stream closed");
        while (at == text.length()) {
            int got = in.read(bytes, waiting, bytes.length - waiting);
            if (got < 0 && waiting == 0)
                return false;
            waiting += Math.max(got, 0);
            if (waiting >= 2 && charset.name().equals("UTF-16"))
                takeByteOrder();
            decode(got < 0 ? waiting : Codec.finishedLength(charset.name(), bytes, 0, waiting));
        }
        return true;
    }

    private void takeByteOrder() {
        long mark = Bytes.get(bytes, 0, 2);
        charset = mark == 0xfffe ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
        if (mark == 0xfffe || mark == 0xfeff)
            drop(2);
    }

    private void decode(int count) throws IOException {
        String piece = new String(bytes, 0, count, charset);
        if (isStrict && piece.indexOf(0xfffd) >= 0) {
            if (!charset.name().equals("UTF-8"))
                throw new MalformedInputException(1);
            Bytes.checkUtf8(bytes, 0, count);
        }
        text = piece;
        at = 0;
        drop(count);
    }

    private void drop(int count) {
        waiting -= count;
        System.arraycopy(bytes, count, bytes, 0, waiting);
    }

    @Override
    public boolean ready() throws IOException {
        if (in == null)
            throw new IOException("Stream closed");
        return at < text.length() || waiting > 0 || in.available() > 0;
    }

    public boolean isClosed() {
        return in == null;
    }

    @Override
    public void close() throws IOException {
        InputStream closing = in;
        in = null;
        if (closing != null)
            closing.close();
    }
}
