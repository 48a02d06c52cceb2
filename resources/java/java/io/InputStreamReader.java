package java.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import shufflescope.files.Decoder;

public class InputStreamReader extends Reader {
    private final Decoder decoder;
    private final String encoding;

    public InputStreamReader(InputStream in) {
        this(in, StandardCharsets.UTF_8);
    }

    public InputStreamReader(InputStream in, String charset) throws UnsupportedEncodingException {
        this(in, OutputStreamWriter.charsetNamed(charset));
    }

    public InputStreamReader(InputStream in, Charset charset) {
        super(in);
        decoder = new Decoder(in, charset, false);
        encoding = charset.name();
    }

    public String getEncoding() {
        return decoder.isClosed() ? null : OutputStreamWriter.oldName(encoding);
    }

    @Override
    public int read() throws IOException {
        return decoder.read();
    }

    @Override
    public int read(char[] into, int at, int count) throws IOException {
        return decoder.read(into, at, count);
    }

    @Override
    public boolean ready() throws IOException {
        return decoder.ready();
    }

    @Override
    public void close() throws IOException {
        decoder.close();
    }
}
