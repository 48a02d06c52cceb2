package java.nio;

import shufflescope.files.Bytes;

/** Always a view of a whole array. */
public final class ByteBuffer extends Buffer implements Comparable<ByteBuffer> {
    private final byte[] bytes;
    private ByteOrder order = ByteOrder.BIG_ENDIAN;

    private ByteBuffer(byte[] bytes) {
        super(bytes.length);
        this.bytes = bytes;
    }

    public static ByteBuffer allocate(int capacity) {
        if (capacity < 0)
            throw new IllegalArgumentException("capacity < 0: (" + capacity + " < 0)");
        return new ByteBuffer(new byte[capacity]);
    }

    public static ByteBuffer wrap(byte[] bytes) {
        return new ByteBuffer(bytes);
    }

    public static ByteBuffer wrap(byte[] bytes, int at, int count) {
        if ((at | count) < 0 || count > bytes.length - at)
            throw new IndexOutOfBoundsException();
        return wrap(bytes).limit(at + count).position(at);
    }

    public boolean hasArray() {
        return true;
    }

    public byte[] array() {
        return bytes;
    }

    public int arrayOffset() {
        return 0;
    }

    public ByteOrder order() {
        return order;
    }

    public ByteBuffer order(ByteOrder order) {
        this.order = order == ByteOrder.BIG_ENDIAN ? order : ByteOrder.LITTLE_ENDIAN;
        return this;
    }

    @Override
    public ByteBuffer position(int to) {
        super.position(to);
        return this;
    }

    @Override
    public ByteBuffer limit(int to) {
        super.limit(to);
        return this;
    }

    @Override
    public ByteBuffer mark() {
        super.mark();
        return this;
    }

    @Override
    public ByteBuffer reset() {
        super.reset();
        return this;
    }

    @Override
    public ByteBuffer rewind() {
        super.rewind();
        return this;
    }

    @Override
    public ByteBuffer clear() {
        super.clear();
        return this;
    }

    @Override
    public ByteBuffer flip() {
        super.flip();
        return this;
    }

    public ByteBuffer compact() {
        int count = remaining();
        System.arraycopy(bytes, position(), bytes, 0, count);
        return clear().position(count);
    }

    public byte get() {
        return bytes[take(1, false)];
    }

    public byte get(int index) {
        return bytes[checked(index, 1)];
    }

    public ByteBuffer get(byte[] into) {
        return get(into, 0, into.length);
    }

    public ByteBuffer get(byte[] into, int at, int count) {
        Bytes.checkRange(into.length, at, count);
        System.arraycopy(bytes, take(count, false), into, at, count);
        return this;
    }

    public ByteBuffer put(byte value) {
        bytes[take(1, true)] = value;
        return this;
    }

    public ByteBuffer put(int index, byte value) {
        bytes[checked(index, 1)] = value;
        return this;
    }

    public ByteBuffer put(byte[] from) {
        return put(from, 0, from.length);
    }

    public ByteBuffer put(byte[] from, int at, int count) {
        Bytes.checkRange(from.length, at, count);
        System.arraycopy(from, at, bytes, take(count, true), count);
        return this;
    }

    public ByteBuffer put(ByteBuffer from) {
        if (from == this)
            throw new IllegalArgumentException("The source buffer is this buffer");
        put(from.bytes, from.position(), from.remaining());
        from.position(from.limit());
        return this;
    }

    private long ordered(long value, int size) {
        return order == ByteOrder.BIG_ENDIAN ? value : Long.reverseBytes(value) >>> 64 - 8 * size;
    }

    private long numberAt(int index, int size) {
        return ordered(Bytes.get(bytes, checked(index, size), size), size);
    }

    private ByteBuffer putNumber(int index, int size, long value) {
        Bytes.put(bytes, checked(index, size), size, ordered(value, size));
        return this;
    }

    public char getChar() {
        return getChar(take(2, false));
    }

    public char getChar(int index) {
        return (char) numberAt(index, 2);
    }

    public ByteBuffer putChar(char value) {
        return putChar(take(2, true), value);
    }

    public ByteBuffer putChar(int index, char value) {
        return putNumber(index, 2, value);
    }

    public short getShort() {
        return getShort(take(2, false));
    }

    public short getShort(int index) {
        return (short) numberAt(index, 2);
    }

    public ByteBuffer putShort(short value) {
        return putShort(take(2, true), value);
    }

    public ByteBuffer putShort(int index, short value) {
        return putNumber(index, 2, value);
    }

    public int getInt() {
        return getInt(take(4, false));
    }

    public int getInt(int index) {
        return (int) numberAt(index, 4);
    }

    public ByteBuffer putInt(int value) {
        return putInt(take(4, true), value);
    }

    public ByteBuffer putInt(int index, int value) {
        return putNumber(index, 4, value);
    }

    public long getLong() {
        return getLong(take(8, false));
    }

    public long getLong(int index) {
        return numberAt(index, 8);
    }

    public ByteBuffer putLong(long value) {
        return putLong(take(8, true), value);
    }

    public ByteBuffer putLong(int index, long value) {
        return putNumber(index, 8, value);
    }

    public float getFloat() {
        return getFloat(take(4, false));
    }

    public float getFloat(int index) {
        return Float.intBitsToFloat((int) numberAt(index, 4));
    }

    public ByteBuffer putFloat(float value) {
        return putFloat(take(4, true), value);
    }

    public ByteBuffer putFloat(int index, float value) {
        return putNumber(index, 4, Float.floatToRawIntBits(value));
    }

    public double getDouble() {
        return getDouble(take(8, false));
    }

    public double getDouble(int index) {
        return Double.longBitsToDouble(numberAt(index, 8));
    }

    public ByteBuffer putDouble(double value) {
        return putDouble(take(8, true), value);
    }

    public ByteBuffer putDouble(int index, double value) {
        return putNumber(index, 8, Double.doubleToRawLongBits(value));
    }

    @Override
    public int compareTo(ByteBuffer other) {
        for (int i = 0; i < remaining() && i < other.remaining(); i++) {
            int difference = bytes[position() + i] - other.bytes[other.position() + i];
            if (difference != 0)
                return difference;
        }
        return remaining() - other.remaining();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ByteBuffer && compareTo((ByteBuffer) other) == 0;
    }

    @Override
    public int hashCode() {
        int hash = 1;
        for (int i = limit() - 1; i >= position(); i--)
            hash = 31 * hash + bytes[i];
        return hash;
    }

    @Override
    public String toString() {
        return "java.nio.HeapByteBuffer[pos=" + position() + " lim=" + limit() + " cap=" + capacity() + "]";
    }
}
