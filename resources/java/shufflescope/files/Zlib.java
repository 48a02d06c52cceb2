package shufflescope.files;

import java.io.IOException;

/** One stream of zlib's, which packs or unpacks. It is opened when it is first used. */
public final class Zlib {
    // The formats.
    public static final int ZLIB = 0;
    public static final int JAVA_GZIP = 1;
    public static final int HADOOP_GZIP = 2;

    // How much a packer must hand over.
    static final int NO_FLUSH = 0;
    static final int SYNC = 1;
    static final int FINISH = 2;

    private final int format;
    private final boolean packs;

    /** 0 while there is none. */
    private int number;

    // What the last step did.
    int used;
    int made;
    boolean hasEnded;

    Zlib(int format, boolean packs) {
        this.format = format;
        this.packs = packs;
    }

    void step(byte[] in, int inAt, int inCount, byte[] out, int outAt, int outCount, int flush) throws IOException {
        if (number == 0)
            number = open(format, packs);
        long result = run(number, in, inAt, inCount, out, outAt, outCount, flush);
        used = (int) (result >> 32);
        made = (int) result >>> 1;
        hasEnded = (result & 1) != 0;
    }

    void close() {
        release(number);
        number = 0;
    }

    private static native int open(int format, boolean packs);

    private static native long run(int number, byte[] in, int inAt, int inCount, byte[] out, int outAt, int outCount,
            int flush) throws IOException;

    private static native void release(int number);
}
