package java.util.zip;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import shufflescope.files.Unpacker;
import shufflescope.files.Zlib;

public class GZIPInputStream extends FilterInputStream {
    public static final int GZIP_MAGIC = 0x8b1f;

    public GZIPInputStream(InputStream in) throws IOException {
        this(in, 512);
    }

    public GZIPInputStream(InputStream packed, int bufferSize) throws IOException {
        super(new Unpacker(packed, Zlib.JAVA_GZIP));
        if (bufferSize <= 0)
            throw new IllegalArgumentException("buffer size <= 0");
        ((Unpacker) in).checkStart();
    }
}
