package shufflescope.hadoop;

import java.io.DataOutputStream;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;
import shufflescope.files.Disk;

/** What the file output formats of both APIs share. */
public final class OutputFiles {
    private OutputFiles() {
    }

    public static Path folder(Configuration conf) {
        String name = conf.get(FileOutputFormat.OUTDIR);
        return name == null ? null : new Path(name);
    }

    public static void requireAbsent(Path folder) throws IOException {
        if (Disk.kind(folder.toString()) != Disk.NONE)
            throw new org.apache.hadoop.mapred.FileAlreadyExistsException(
                    "Output directory " + folder + " already exists");
    }

    public static String fiveDigits(int number) {
        return number < 100000 ? String.valueOf(100000 + number).substring(1) : String.valueOf(number);
    }

    public static Class<? extends CompressionCodec> codecClass(Configuration conf) {
        String name = conf.get(FileOutputFormat.COMPRESS_CODEC, "org.apache.hadoop.io.compress.DefaultCodec");
        try {
            return conf.getClassByName(name).asSubclass(CompressionCodec.class);
        } catch (ClassNotFoundException e) {
            throw new IllegalArgumentException("Compression codec " + name + " was not found.", e);
        }
    }

    /** Null if the output is not compressed. */
    public static CompressionCodec codec(Configuration conf) {
        return conf.getBoolean(FileOutputFormat.COMPRESS, false) ? ReflectionUtils.newInstance(codecClass(conf), conf)
                                                                 : null;
    }

    public static String extension(CompressionCodec codec) {
        return codec == null ? "" : codec.getDefaultExtension();
    }

    public static DataOutputStream create(Configuration conf, Path file, boolean overwrites, CompressionCodec codec)
            throws IOException {
        DataOutputStream out = file.getFileSystem(conf).create(file, overwrites);
        return codec == null ? out : new DataOutputStream(codec.createOutputStream(out));
    }

    public static SequenceFile.CompressionType compressionType(Configuration conf) {
        return SequenceFile.CompressionType.valueOf(conf.get(FileOutputFormat.COMPRESS_TYPE, "RECORD"));
    }

    public static SequenceFile.Writer createSequence(
            Configuration conf, Path file, Class<?> keyClass, Class<?> valueClass) throws IOException {
        CompressionCodec codec = codec(conf);
        return SequenceFile.createWriter(file.getFileSystem(conf), conf, file, keyClass, valueClass,
                codec == null ? SequenceFile.CompressionType.NONE : compressionType(conf), codec);
    }

    /** The task's own file of text, which is packed if the settings ask for that. */
    public static DataOutputStream createWorkFile(FileOutputFormat<?, ?> format, TaskAttemptContext context)
            throws IOException {
        CompressionCodec codec = codec(context.getConfiguration());
        return create(context.getConfiguration(), format.getDefaultWorkFile(context, extension(codec)), false, codec);
    }
}
