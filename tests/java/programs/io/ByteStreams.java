import java.io.*;
import java.nio.*;
import java.util.*;

/** Data streams, buffered streams and ByteBuffer, with random calls. */
public class ByteStreams {
    interface Call {
        Object run() throws Exception;
    }

    static final Random random = new Random(14);
    static int sum;
    static int calls;

    static int dice(int sides) {
        return random.nextInt(sides);
    }

    static String pick(String... choices) {
        return choices[dice(choices.length)];
    }

    static String result(Call call) {
        try {
            Object value = call.run();
            return value instanceof byte[]      ? Arrays.toString((byte[]) value)
                    : value instanceof Object[] ? Arrays.toString((Object[]) value)
                                                : String.valueOf(value);
        } catch (NullPointerException | IndexOutOfBoundsException e) {
            return e instanceof NullPointerException ? "null pointer" : "out of bounds";
        } catch (Exception e) {
            return e.toString();
        }
    }

    static void show(String name, Call call) {
        System.out.println(name + ": " + result(call));
    }

    /** Folds the result into a sum, which is printed now and then. */
    static void fold(String name, Call call) {
        String text = name + ": " + result(call);
        sum = sum * 31 + text.hashCode();
        if (++calls % 40 == 0)
            System.out.println(sum + " " + text.substring(0, Math.min(text.length(), 70)).replaceAll("[^ -~]", "?"));
    }

    static byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        for (int i = 0; i < count; i++)
            bytes[i] = (byte) (dice(3) == 0 ? dice(256) : dice(14));
        return bytes;
    }

    static Object write(DataOutput out) throws IOException {
        long number = random.nextLong() >> dice(64);
        String text = pick("", "plain", "nul\0", "\u00e9\u4e2d", "\ud83d\ude00", "\ud83d", "two\r\nlines\r");
        switch (dice(12)) {
        case 0:
            out.writeBoolean(number > 0);
            break;
        case 1:
            out.writeByte((int) number);
            break;
        case 2:
            out.writeShort((int) number);
            break;
        case 3:
            out.writeChar((int) number);
            break;
        case 4:
            out.writeInt((int) number);
            break;
        case 5:
            out.writeLong(number);
            break;
        case 6:
            out.writeFloat(number / 8f);
            break;
        case 7:
            out.writeDouble(number / 8.0);
            break;
        case 8:
            out.writeBytes(text);
            break;
        case 9:
            out.writeChars(text);
            break;
        case 10:
            out.writeUTF(text);
            break;
        default:
            out.write(bytes(6), dice(4), dice(4));
        }
        return "written";
    }

    static Object read(DataInput in) throws IOException {
        switch (dice(12)) {
        case 0:
            return in.readBoolean();
        case 1:
            return in.readByte() + " " + in.readUnsignedByte();
        case 2:
            return in.readShort();
        case 3:
            return in.readUnsignedShort() + " " + (int) in.readChar();
        case 4:
            return in.readInt();
        case 5:
            return in.readLong();
        case 6:
            return Float.floatToIntBits(in.readFloat());
        case 7:
            return Double.doubleToLongBits(in.readDouble());
        case 8:
            return in.readLine();
        case 9:
            return in.skipBytes(dice(7) - 1);
        default:
            byte[] into = new byte[5];
            in.readFully(into, dice(3), dice(4));
            return into;
        }
    }

    static Object use(InputStream in) throws IOException {
        switch (dice(8)) {
        case 0:
            return in.read();
        case 1:
            return in.skip(dice(9));
        case 2:
            return in.available();
        case 3:
            in.mark(dice(12));
            return in.markSupported();
        case 4:
            in.reset();
            return "reset";
        case 5:
            return in.readNBytes(dice(6));
        default:
            byte[] into = new byte[12];
            return in.read(into, dice(3), dice(12)) + Arrays.toString(into);
        }
    }

    static Object use(ByteBuffer buffer) {
        switch (dice(16)) {
        case 0:
            return buffer.flip();
        case 1:
            return buffer.clear();
        case 2:
            return buffer.position(dice(22) - 1);
        case 3:
            return buffer.limit(dice(23) - 1);
        case 4:
            return buffer.putInt(random.nextInt());
        case 5:
            return buffer.putLong(dice(16), random.nextLong());
        case 6:
            return buffer.put(bytes(dice(5))).array();
        case 7:
            return buffer.getShort() + " " + buffer.get();
        case 8:
            return buffer.getInt(dice(20));
        case 9:
            return buffer.getLong();
        case 10:
            return buffer.order(dice(2) == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN).order();
        case 11:
            return buffer.mark().hashCode();
        case 12:
            return buffer.reset();
        case 13:
            return buffer.compact().array();
        case 14:
            return buffer.putDouble(0, dice(9) / 4.0).getDouble(0) + " " + buffer.putFloat(0, 1.5f).getFloat(0);
        default:
            return buffer.compareTo(ByteBuffer.wrap(bytes(3), 1, 2));
        }
    }

    public static void main(String[] args) throws Exception {
        for (int round = 0; round < 30; round++) {
            ByteArrayOutputStream stored = new ByteArrayOutputStream(dice(4));
            DataOutputStream out = new DataOutputStream(new BufferedOutputStream(stored, 1 + dice(12)));
            for (int i = 0; i < 12; i++)
                fold("write", () -> write(out) + " " + out.size() + " " + stored.size());
            out.close();
            fold("stored", () -> stored.toByteArray());
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(stored.toByteArray()));
            for (int i = 0; i < 16; i++)
                fold("read", () -> read(in));
            InputStream plain = new ByteArrayInputStream(bytes(60), dice(5), 50 + dice(15));
            InputStream stream = round % 3 == 0 ? plain
                    : round % 3 == 1            ? new BufferedInputStream(plain, 1 + dice(8))
                                                : new PushbackInputStream(plain);
            for (int i = 0; i < 30; i++)
                fold("stream", () -> use(stream));
        }
        for (int round = 0; round < 300; round++) {
            byte[] text = new byte[6];
            text[1] = (byte) dice(6);
            for (int i = 2; i < text.length; i++)
                text[i] = (byte) new int[] {65, 0x80, 0xa0, 0xc3, 0xe4, 0xf0}[dice(6)];
            fold("readUTF", () -> new DataInputStream(new ByteArrayInputStream(text)).readUTF());
        }
        ByteBuffer buffer = ByteBuffer.allocate(20);
        for (int i = 0; i < 600; i++)
            fold("buffer", () -> use(buffer));
        try (RandomAccessFile file = new RandomAccessFile("random-access", "rw")) {
            for (int i = 0; i < 300; i++) {
                if (dice(3) == 0)
                    file.seek(dice(60));
                if (dice(20) == 0)
                    file.setLength(dice(60));
                fold("file",
                        ()
                                -> (dice(2) == 0 ? write(file) : result(() -> read(file))) + " " + file.getFilePointer()
                                + " " + file.length());
            }
        }
        show("read only", () -> write(new RandomAccessFile("random-access", "r")));
        show("mode", () -> new RandomAccessFile("random-access", "w"));
        show("long text", () -> {
            new DataOutputStream(new ByteArrayOutputStream())
                    .writeUTF(new String(new char[40000]).replace('\0', '\u00e9'));
            return "written";
        });
        System.out.println(sum);
    }
}
