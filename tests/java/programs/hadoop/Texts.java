import java.io.*;
import java.util.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.util.LineReader;

/** Text and BytesWritable down to their spare bytes, and the lines that LineReader finds. */
public class Texts {
    interface Call {
        Object run() throws Exception;
    }

    static final Random random = new Random(12);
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

    /** Folds the result into a sum, which is printed now and then. */
    static void fold(String name, Call call) {
        String text = name + ": " + result(call);
        sum = sum * 31 + text.hashCode();
        if (++calls % 40 == 0)
            System.out.println(sum + " " + text.substring(0, Math.min(text.length(), 70)).replaceAll("[^ -~]", "?"));
    }

    static String text() {
        StringBuilder text = new StringBuilder();
        for (int i = dice(6); i > 0; i--)
            text.append(pick("a", "banana", " ", "\u00e9", "\u4e2d\u6587", "\ud83d\ude00", "\ud83d", "\ufeff"));
        return text.toString();
    }

    static byte[] bytes() {
        byte[] bytes = text().getBytes();
        if (bytes.length > 0 && dice(3) == 0)
            bytes[dice(bytes.length)] = (byte) dice(256);
        return bytes;
    }

    static DataInput stored(Writable writable) throws IOException {
        DataOutputBuffer out = new DataOutputBuffer();
        writable.write(out);
        DataInputBuffer in = new DataInputBuffer();
        in.reset(out.getData(), out.getLength());
        return in;
    }

    static Object use(Text text) throws IOException {
        byte[] bytes = bytes();
        switch (dice(13)) {
        case 0:
            text.set(text());
            break;
        case 1:
            text.set(bytes);
            break;
        case 2:
            text.set(new Text(bytes));
            break;
        case 3:
            text.set(bytes, 0, dice(bytes.length + 1));
            break;
        case 4:
            text.append(bytes, 0, bytes.length);
            break;
        case 5:
            text.clear();
            break;
        case 6:
            text.readFields(stored(new Text(bytes)));
            break;
        case 7:
            return "charAt " + text.charAt(dice(text.getLength() + 3) - 1);
        case 8:
            return "find " + text.find(pick("a", "na", "\u4e2d"), dice(text.getLength() + 2));
        case 9:
            return "decode " + Text.decode(bytes, 0, bytes.length, false);
        case 10:
            return "encode " + Text.encode(text(), dice(2) == 0) + Text.utf8Length(text());
        case 11:
            return "readString " + Text.readString(stored(new Text(bytes)), 12);
        default:
            return "compare " + text.compareTo(new Text(bytes)) + " " + text.hashCode();
        }
        return text + " " + text.getLength() + Arrays.toString(text.getBytes());
    }

    static Object use(BytesWritable held) throws IOException {
        byte[] bytes = bytes();
        switch (dice(4)) {
        case 0:
            held.set(bytes, 0, bytes.length);
            break;
        case 1:
            held.setSize(dice(20));
            break;
        case 2:
            held.setCapacity(dice(20));
            break;
        default:
            held.readFields(stored(new BytesWritable(bytes)));
        }
        return held + Arrays.toString(held.getBytes());
    }

    public static void main(String[] args) throws Exception {
        for (int round = 0; round < 40; round++) {
            Text text = new Text();
            BytesWritable held = new BytesWritable();
            for (int i = 0; i < 25; i++)
                fold("Text", () -> use(text));
            for (int i = 0; i < 6; i++)
                fold("BytesWritable", () -> use(held));
        }
        for (int round = 0; round < 100; round++) {
            StringBuilder input = new StringBuilder();
            for (int i = 0; i < 12; i++)
                input.append(pick("a", "bcd", "\n", "\r", "\r\n", "|", "||", "|a|"));
            String delimiter = pick(null, null, "|", "||a", "\r\n");
            int most = dice(3) == 0 ? 3 : 100;
            // Hadoop can miss a delimiter of several bytes that straddles two fillings of its buffer. We do not.
            int bufferSize = delimiter == null || delimiter.length() == 1 ? 1 + dice(9) : 4096;
            LineReader reader = new LineReader(new ByteArrayInputStream(input.toString().getBytes()), bufferSize,
                    delimiter == null ? null : delimiter.getBytes());
            Text line = new Text();
            for (int i = 0; i < 6; i++)
                fold("line " + delimiter, () -> reader.readLine(line, most) + " " + line);
        }
        System.out.println(sum);
    }
}
