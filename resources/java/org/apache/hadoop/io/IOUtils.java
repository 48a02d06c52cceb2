package org.apache.hadoop.io;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInput;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;

public class IOUtils {
    public static void copyBytes(InputStream in, OutputStream out, int bufferSize) throws IOException {
        byte[] piece = new byte[bufferSize];
        for (int got; (got = in.read(piece)) >= 0;)
            out.write(piece, 0, got);
    }

    public static void copyBytes(InputStream in, OutputStream out, int bufferSize, boolean closes) throws IOException {
        try (InputStream closingIn = closes ? in : null; OutputStream closingOut = closes ? out : null) {
            copyBytes(in, out, bufferSize);
        }
    }

    public static void copyBytes(InputStream in, OutputStream out, Configuration conf) throws IOException {
        copyBytes(in, out, conf, true);
    }

    public static void copyBytes(InputStream in, OutputStream out, Configuration conf, boolean closes)
            throws IOException {
        copyBytes(in, out, conf.getInt("io.file.buffer.size", 4096), closes);
    }

    public static void copyBytes(InputStream in, OutputStream out, long count, boolean closes) throws IOException {
        try (InputStream closingIn = closes ? in : null; OutputStream closingOut = closes ? out : null) {
            byte[] piece = new byte[4096];
            for (int got; count > 0 && (got = in.read(piece, 0, (int) Math.min(count, piece.length))) >= 0;
                    count -= got)
                out.write(piece, 0, got);
        }
    }

    public static void readFully(InputStream in, byte[] into, int at, int count) throws IOException {
        if (in.readNBytes(into, at, count) < count)
            throw new IOException("Premature EOF from inputStream");
    }

    public static void skipFully(InputStream in, long count) throws IOException {
        for (long done = 0; done < count;) {
            long skipped = in.skip(count - done);
            if (skipped == 0 && in.read() == -1)
                throw new EOFException("Premature EOF from inputStream after skipping " + done + " byte(s).");
            done += Math.max(skipped, 1);
        }
    }

    public static void closeStream(Closeable stream) {
        try {
            if (stream != null)
                stream.close();
        } catch (Throwable ignored) {
            // It is meant for finally blocks, where a second exception would hide the first.
        }
    }

    public static void closeStreams(Closeable... streams) {
        if (streams != null) {
            for (Closeable stream : streams)
                closeStream(stream);
        }
    }

    public static byte[] readFullyToByteArray(DataInput in) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        try {
            while (true)
                all.write(in.readByte());
        } catch (EOFException end) {
            return all.toByteArray();
        }
    }
}
