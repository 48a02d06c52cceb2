import java.io.*;
import java.util.*;
import java.util.zip.*;

/** gzip streams: whole, joined, cut short and damaged. */
public class Gzip {
    interface Call {
        Object run() throws Exception;
    }

    static final Random random = new Random(7);

    static int dice(int sides) {
        return random.nextInt(sides);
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

    static byte[] packed(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes());
        }
        return bytes.toByteArray();
    }

    static String unpacked(byte[]... parts) throws IOException {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (byte[] part : parts)
            joined.write(part);
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(joined.toByteArray()))) {
            return new String(in.readAllBytes());
        }
    }

    public static void main(String[] args) throws Exception {
        byte[] small = packed("pear pear pear plum");
        show("header", () -> Arrays.copyOf(small, 10));
        show("joined", () -> unpacked(small, packed(""), packed(" fig")));
        show("followed by rubbish", () -> unpacked(small, "rubbish".getBytes()));
        show("plain text", () -> unpacked("plain text".getBytes()));
        show("empty", () -> unpacked());
        show("cut short", () -> unpacked(Arrays.copyOf(small, 15)));
        small[small.length - 6]++;
        show("damaged", () -> unpacked(small));
        StringBuilder large = new StringBuilder();
        for (int i = 0; i < 9000; i++)
            large.append(dice(1000000)).append('\n');
        show("large", () -> unpacked(packed(large.toString())).equals(large.toString()));
        GZIPOutputStream finished = new GZIPOutputStream(new ByteArrayOutputStream());
        finished.finish();
        show("write after finish", () -> {
            finished.write(1);
            return "written";
        });
    }
}
