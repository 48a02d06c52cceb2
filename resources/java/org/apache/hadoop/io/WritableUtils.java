package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * A number of variable length is one byte if it lies between -112 and 127. Otherwise its first byte tells its sign and
 * how many bytes follow: -113 to -120 for one to eight bytes of a positive number, -121 to -128 for an inverted one.
 */
public final class WritableUtils {
    public static void writeVInt(DataOutput out, int value) throws IOException {
        writeVLong(out, value);
    }

    public static void writeVLong(DataOutput out, long value) throws IOException {
        if (value >= -112 && value <= 127) {
            out.writeByte((int) value);
            return;
        }
        int count = getVIntSize(value) - 1;
        out.writeByte((value < 0 ? -120 : -112) - count);
        long magnitude = value < 0 ? ~value : value;
        while (count-- > 0)
            out.writeByte((byte) (magnitude >> 8 * count));
    }

    public static long readVLong(DataInput in) throws IOException {
        byte lead = in.readByte();
        return lead >= -112 ? lead : readBehind(lead, in);
    }

    public static int readVInt(DataInput in) throws IOException {
        byte lead = in.readByte();
        if (lead >= -112)
            return lead;
        long value = readBehind(lead, in);
        if (value != (int) value)
            throw new IOException("value too long to fit in integer");
        return (int) value;
    }

    private static long readBehind(byte lead, DataInput in) throws IOException {
        long magnitude = 0;
        for (int left = decodeVIntSize(lead) - 1; left > 0; left--)
            magnitude = magnitude << 8 | in.readByte() & 255;
        return lead < -120 ? ~magnitude : magnitude;
    }

    public static int readVIntInRange(DataInput in, int lowest, int highest) throws IOException {
        long value = readVLong(in);
        if (value < lowest && lowest == 0)
            throw new IOException("expected non-negative integer, got " + value);
        if (value < lowest)
            throw new IOException("expected integer greater than or equal to " + lowest + ", got " + value);
        if (value > highest)
            throw new IOException("expected integer less or equal to " + highest + ", got " + value);
        return (int) value;
    }

    public static boolean isNegativeVInt(byte lead) {
        return lead < 0 && (lead >= -112 || lead < -120);
    }

    public static int decodeVIntSize(byte lead) {
        return lead >= -112 ? 1 : lead >= -120 ? -111 - lead : -119 - lead;
    }

    public static int getVIntSize(long value) {
        if (value >= -112 && value <= 127)
            return 1;
        return 9 - Long.numberOfLeadingZeros(value < 0 ? ~value : value) / 8;
    }

    public static void writeString(DataOutput out, String text) throws IOException {
        byte[] bytes = text == null ? null : text.getBytes();
        out.writeInt(bytes == null ? -1 : bytes.length);
        if (bytes != null)
            out.write(bytes, 0, bytes.length);
    }

    public static String readString(DataInput in) throws IOException {
        int size = in.readInt();
        if (size == -1)
            return null;
        byte[] bytes = new byte[size];
        in.readFully(bytes);
        return new String(bytes);
    }

    public static void writeStringArray(DataOutput out, String[] texts) throws IOException {
        out.writeInt(texts.length);
        for (String text : texts)
            writeString(out, text);
    }

    public static String[] readStringArray(DataInput in) throws IOException {
        int count = in.readInt();
        if (count == -1)
            return null;
        String[] texts = new String[count];
        for (int i = 0; i < count; i++)
            texts[i] = readString(in);
        return texts;
    }

    public static void writeEnum(DataOutput out, Enum<?> constant) throws IOException {
        Text.writeString(out, constant.name());
    }

    public static <T extends Enum<T>> T readEnum(DataInput in, Class<T> type) throws IOException {
        return Enum.valueOf(type, Text.readString(in));
    }

    public static void skipFully(DataInput in, int count) throws IOException {
        int done = 0;
        for (int got; done < count && (got = in.skipBytes(count - done)) > 0;)
            done += got;
        if (done < count)
            throw new IOException("Not able to skip " + count + " bytes, possibly due to end of input.");
    }

    public static byte[] toByteArray(Writable... writables) {
        DataOutputBuffer out = new DataOutputBuffer();
        try {
            for (Writable writable : writables)
                writable.write(out);
        } catch (IOException e) {
            throw new RuntimeException("Fail to convert writables to a byte array", e);
        }
        return out.getData();
    }

    public static <T extends Writable> T clone(T original, Configuration conf) {
        try {
            return ReflectionUtils.copy(conf, original, (T) ReflectionUtils.newInstance(original.getClass(), conf));
        } catch (IOException e) {
            throw new RuntimeException("Error writing/reading clone buffer", e);
        }
    }

    public static void cloneInto(Writable to, Writable from) throws IOException {
        ReflectionUtils.cloneWritableInto(to, from);
    }
}
