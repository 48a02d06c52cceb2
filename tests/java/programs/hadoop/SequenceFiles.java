import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.io.SequenceFile.*;
import org.apache.hadoop.io.compress.*;

/** SequenceFiles of each kind, compared byte by byte but for their random mark, and the codecs. */
public class SequenceFiles {
    interface Call {
        Object run() throws Exception;
    }

    static final Random random = new Random(20);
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
        System.out.println(name + ": " + tidy(result(call)));
    }

    /** Folds the result into a sum, which is printed now and then. */
    static void fold(String name, Call call) {
        String text = name + ": " + tidy(result(call));
        sum = sum * 31 + text.hashCode();
        if (++calls % 40 == 0)
            System.out.println(sum + " " + text.substring(0, Math.min(text.length(), 70)).replaceAll("[^ -~]", "?"));
    }

    static String tidy(String text) {
        return text.replace("file:" + new File("").getAbsolutePath(), "~");
    }

    static String withoutMarks(InputStream in, int headerSize) throws IOException {
        String bytes = new String(in.readAllBytes(), "ISO-8859-1");
        return bytes.replace(bytes.substring(headerSize - 16, headerSize), "MARK");
    }

    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        conf.setInt("io.seqfile.compress.blocksize", 200);
        FileSystem fs = FileSystem.getLocal(conf);
        Path path = fs.makeQualified(new Path("records.seq"));
        Text key = new Text();
        LongWritable value = new LongWritable();
        for (int round = 0; round < 5; round++) {
            CompressionType type = CompressionType.values()[(round + 1) / 2];
            CompressionCodec codec =
                    new CompressionCodecFactory(conf).getCodecByName(round % 2 == 0 ? "gzip" : "default");
            SequenceFile.Writer writer = SequenceFile.createWriter(conf, SequenceFile.Writer.file(path),
                    SequenceFile.Writer.keyClass(Text.class), SequenceFile.Writer.valueClass(LongWritable.class),
                    SequenceFile.Writer.compression(type, codec), SequenceFile.Writer.syncInterval(400));
            int headerSize = (int) writer.getLength();
            for (int i = 0; i < 60; i++)
                writer.append(new Text(pick("", "pear", "a longer key") + i), new LongWritable(dice(1000)));
            show("wrong value", () -> {
                writer.append(key, key);
                return "appended";
            });
            writer.close();
            show(type + " bytes",
                    () -> fs.getFileStatus(path).getLen() + " " + withoutMarks(fs.open(path), headerSize).hashCode());
            SequenceFile.Reader reader = new SequenceFile.Reader(conf, SequenceFile.Reader.file(path));
            show("header",
                    ()
                            -> Arrays.asList(reader.getKeyClass(), reader.getValueClassName(),
                                    reader.getCompressionType(), reader.getPosition()));
            for (int i = 0; i < 62; i++)
                fold("next", () -> reader.next(key, value) + " " + key + " " + value + " " + reader.getPosition());
            for (int i = 0; i < 30; i++)
                fold("sync", () -> {
                    reader.sync(dice((int) fs.getFileStatus(path).getLen() + 20));
                    long at = reader.getPosition();
                    return at + " " + (reader.next(key, value) ? key + " " + reader.syncSeen() : "end");
                });
            show("wrong key", () -> reader.next(value, value));
            reader.close();
        }
        for (String name : new String[] {"a.gz", "a.GZ", "a.deflate", "a.txt"}) {
            CompressionCodec codec = new CompressionCodecFactory(conf).getCodec(new Path(name));
            show(name, () -> codec == null ? null : codec.getClass().getSimpleName() + codec.getDefaultExtension());
            if (codec == null)
                continue;
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (OutputStream out = codec.createOutputStream(packed)) {
                out.write("plum plum plum\n".getBytes());
            }
            show("packed", () -> packed.toByteArray());
            show("unpacked", () -> {
                ByteArrayOutputStream plain = new ByteArrayOutputStream();
                IOUtils.copyBytes(codec.createInputStream(new ByteArrayInputStream(packed.toByteArray())), plain, conf);
                return plain;
            });
            show("cut short",
                    ()
                            -> codec.createInputStream(new ByteArrayInputStream(packed.toByteArray(), 0, 12))
                                       .readAllBytes());
            show("plain text",
                    ()
                            -> codec.createInputStream(new ByteArrayInputStream("this is plain text".getBytes()))
                                       .readAllBytes());
        }
        try (OutputStream out = fs.create(path)) {
            out.write("plain text".getBytes());
        }
        show("no SequenceFile", () -> new SequenceFile.Reader(fs, path, conf));
        System.out.println(sum);
    }
}
