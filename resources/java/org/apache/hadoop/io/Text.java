package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.MalformedInputException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import shufflescope.files.Bytes;
import shufflescope.runtime.Host;

/**
 * Bytes that are meant to be UTF-8. getBytes() shows the whole array, with spare room and whatever was there before, so
 * the array grows, and is kept or replaced, exactly as Hadoop's is.
 */
public class Text extends BinaryComparable implements WritableComparable<BinaryComparable> {
    public static final int DEFAULT_MAX_LEN = 1024 * 1024;
    private static final byte[] NO_BYTES = new byte[0];

    static {
        WritableComparator.define(Text.class, new Comparator());
    }

    private byte[] bytes = NO_BYTES;
    private int length;

    public Text() {
    }

    public Text(String text) {
        set(text);
    }

    public Text(Text other) {
        set(other);
    }

    public Text(byte[] utf8) {
        set(utf8);
    }

    public byte[] copyBytes() {
        return Arrays.copyOf(bytes, length);
    }

    @Override
    public byte[] getBytes() {
        return bytes;
    }

    @Override
    public int getLength() {
        return length;
    }

    public int getTextLength() {
        return toString().length();
    }

    /** The code point that starts at a byte, or -1. */
    public int charAt(int at) {
        if (at < 0 || at > length)
            return -1;
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        rest.position(at);
        return bytesToCodePoint(rest);
    }

    public int find(String what) {
        return find(what, 0);
    }

    public int find(String what, int from) {
        byte[] wanted = what.getBytes();
        if (wanted.length == 0)
            throw new java.nio.BufferUnderflowException();
        ByteBuffer.wrap(bytes, 0, length).position(from);
        for (int at = from; at + wanted.length <= length; at++) {
            if (bytes[at] == wanted[0] && Bytes.compare(bytes, at, wanted.length, wanted, 0, wanted.length) == 0)
                return at;
        }
        return -1;
    }

    public void set(String text) {
        int size = Bytes.utf8Size(text);
        // An encoder guesses 1.1 bytes for a character, and doubles its array until the text fits.
        int capacity = (int) (text.length() * 1.1f);
        while (capacity < size)
            capacity = 2 * capacity + 1;
        bytes = new byte[capacity];
        length = size;
        Bytes.putUtf8(text, bytes);
    }

    public void set(byte[] utf8) {
        if (utf8.length == 0)
            bytes = NO_BYTES;
        set(utf8, 0, utf8.length);
    }

    public void set(Text other) {
        set(other.getBytes(), 0, other.getLength());
    }

    public void set(byte[] utf8, int at, int count) {
        if (count > bytes.length)
            bytes = largerArray(count);
        Host.copyArray(utf8, at, bytes, 0, count);
        length = count;
    }

    public void append(byte[] utf8, int at, int count) {
        if (length + count > bytes.length) {
            byte[] larger = largerArray(length + count);
            Host.copyArray(bytes, 0, larger, 0, length);
            bytes = larger;
        }
        Host.copyArray(utf8, at, bytes, length, count);
        length += count;
    }

    private byte[] largerArray(int needed) {
        return new byte[Math.max(needed, bytes.length + (bytes.length >> 1))];
    }

    public void clear() {
        length = 0;
    }

    @Override
    public String toString() {
        String text = Bytes.fromUtf8(bytes, 0, length);
        return text != null ? text : new String(bytes, 0, length, StandardCharsets.UTF_8);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        readWithKnownLength(in, WritableUtils.readVInt(in));
    }

    public void readFields(DataInput in, int limit) throws IOException {
        int count = WritableUtils.readVInt(in);
        if (count < 0)
            throw new IOException("tried to deserialize " + count + " bytes of data!  newLength must be non-negative.");
        if (count >= limit)
            throw new IOException("tried to deserialize " + count + " bytes of data, but maxLength = " + limit);
        readWithKnownLength(in, count);
    }

    public void readWithKnownLength(DataInput in, int count) throws IOException {
        if (count > bytes.length)
            bytes = largerArray(count);
        in.readFully(bytes, 0, count);
        length = count;
    }

    public static void skip(DataInput in) throws IOException {
        WritableUtils.skipFully(in, WritableUtils.readVInt(in));
    }

    @Override
    public void write(DataOutput out) throws IOException {
        WritableUtils.writeVLong(out, length);
        out.write(bytes, 0, length);
    }

    public void write(DataOutput out, int limit) throws IOException {
        if (length > limit)
            throw new IOException("data was too long to write!  Expected less than or equal to " + limit
                    + " bytes, but got " + length + " bytes.");
        write(out);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Text && super.equals(other);
    }

    public static String decode(byte[] utf8) throws CharacterCodingException {
        return decode(utf8, 0, utf8.length, true);
    }

    public static String decode(byte[] utf8, int at, int count) throws CharacterCodingException {
        return decode(utf8, at, count, true);
    }

    public static String decode(byte[] utf8, int at, int count, boolean replaces) throws CharacterCodingException {
        if (!replaces)
            Bytes.checkUtf8(utf8, at, count);
        return new String(utf8, at, count, StandardCharsets.UTF_8);
    }

    public static ByteBuffer encode(String text) throws CharacterCodingException {
        return encode(text, true);
    }

    public static ByteBuffer encode(String text, boolean replaces) throws CharacterCodingException {
        Text encoded = new Text(text);
        if (!replaces && !encoded.toString().equals(text))
            throw new MalformedInputException(1);
        return ByteBuffer.wrap(encoded.bytes, 0, encoded.length);
    }

    public static String readString(DataInput in) throws IOException {
        return readString(in, Integer.MAX_VALUE);
    }

    public static String readString(DataInput in, int limit) throws IOException {
        Text text = new Text();
        text.readWithKnownLength(in, WritableUtils.readVIntInRange(in, 0, limit));
        return text.toString();
    }

    public static int writeString(DataOutput out, String text) throws IOException {
        return writeString(out, text, Integer.MAX_VALUE);
    }

    public static int writeString(DataOutput out, String text, int limit) throws IOException {
        Text encoded = new Text(text);
        if (encoded.length > limit)
            throw new IOException("string was too long to write!  Expected less than or equal to " + limit
                    + " bytes, but got " + encoded.length + " bytes.");
        encoded.write(out);
        return encoded.length;
    }

    /** The code point at the buffer's position, which moves past it. -1 in the middle of one. */
    public static int bytesToCodePoint(ByteBuffer utf8) {
        int lead = utf8.get() & 255;
        if (lead < 0x80)
            return lead;
        if (lead < 0xc0) {
            utf8.position(utf8.position() - 1);
            return -1;
        }
        int followers = Math.min(Integer.numberOfLeadingZeros(~lead << 24) - 1, 5);
        int point = lead - (0xff80 >> followers & 255);
        for (int i = 0; i < followers; i++)
            point = (point << 6) + (utf8.get() & 255) - 0x80;
        return point;
    }

    public static int utf8Length(String text) {
        int size = 0;
        for (int at = 0; at < text.length();) {
            int point = text.codePointAt(at);
            size += point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
            at += Character.charCount(point);
        }
        return size;
    }

    public static class Comparator extends WritableComparator {
        public Comparator() {
            super(Text.class);
        }

        @Override
        public int compare(byte[] a, int aAt, int aCount, byte[] b, int bAt, int bCount) {
            int aLead = a[aAt] >= 0 ? 1 : WritableUtils.decodeVIntSize(a[aAt]);
            int bLead = b[bAt] >= 0 ? 1 : WritableUtils.decodeVIntSize(b[bAt]);
            return Bytes.compare(a, aAt + aLead, aCount - aLead, b, bAt + bLead, bCount - bLead);
        }
    }
}
