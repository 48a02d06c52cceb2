package org.apache.hadoop.io;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.EOFException;
import java.io.Flushable;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionInputStream;
import org.apache.hadoop.io.compress.CompressionOutputStream;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.util.Progressable;
import org.apache.hadoop.util.ReflectionUtils;
import shufflescope.files.Bytes;
import shufflescope.runtime.Host;

/**
 * Keys and values as their write() methods store them, in Hadoop's own format.
 *
 * <p>A header names the two classes and the codec, and ends in 16 bytes that mark this file. They come again now and
 * then, behind a -1, so that a reader can start anywhere and find the next record. A record is its size, the size of
 * its key, the key and the value, which may be compressed. With BLOCK compression, a mark is followed instead by a
 * count of records and four compressed runs: the sizes of the keys, the keys, the sizes of the values, the values.
 */
public class SequenceFile {
    public static final int SYNC_INTERVAL = 100 * 1024;
    private static final int MAGIC = 0x53455106;
    private static final int MARK_SIZE = 16;
    private static final String TYPE_SETTING = "io.seqfile.compression.type";

    public enum CompressionType { NONE, RECORD, BLOCK }

    private SequenceFile() {
    }

    public static CompressionType getDefaultCompressionType(Configuration conf) {
        return CompressionType.valueOf(conf.get(TYPE_SETTING, "RECORD"));
    }

    public static void setDefaultCompressionType(Configuration conf, CompressionType type) {
        conf.set(TYPE_SETTING, type.toString());
    }

    public static Writer createWriter(Configuration conf, Writer.Option... options) throws IOException {
        return new Writer(conf, options);
    }

    public static Writer createWriter(FileSystem fs, Configuration conf, Path path, Class keyClass, Class valueClass)
            throws IOException {
        return createWriter(fs, conf, path, keyClass, valueClass, getDefaultCompressionType(conf));
    }

    public static Writer createWriter(FileSystem fs, Configuration conf, Path path, Class keyClass, Class valueClass,
            CompressionType type) throws IOException {
        return createWriter(fs, conf, path, keyClass, valueClass, type, null, null);
    }

    public static Writer createWriter(FileSystem fs, Configuration conf, Path path, Class keyClass, Class valueClass,
            CompressionType type, Progressable progress) throws IOException {
        return createWriter(fs, conf, path, keyClass, valueClass, type);
    }

    public static Writer createWriter(FileSystem fs, Configuration conf, Path path, Class keyClass, Class valueClass,
            CompressionType type, CompressionCodec codec) throws IOException {
        return createWriter(fs, conf, path, keyClass, valueClass, type, codec, null);
    }

    public static Writer createWriter(FileSystem fs, Configuration conf, Path path, Class keyClass, Class valueClass,
            CompressionType type, CompressionCodec codec, Progressable progress) throws IOException {
        return createWriter(fs, conf, path, keyClass, valueClass, type, codec, progress, new Metadata());
    }

    public static Writer createWriter(FileSystem fs, Configuration conf, Path path, Class keyClass, Class valueClass,
            CompressionType type, CompressionCodec codec, Progressable progress, Metadata metadata) throws IOException {
        return createWriter(conf, Writer.file(fs.makeQualified(path)), Writer.keyClass(keyClass),
                Writer.valueClass(valueClass), Writer.compression(type, codec), Writer.metadata(metadata));
    }

    public static Writer createWriter(Configuration conf, FSDataOutputStream out, Class keyClass, Class valueClass,
            CompressionType type, CompressionCodec codec) throws IOException {
        return createWriter(conf, Writer.stream(out), Writer.keyClass(keyClass), Writer.valueClass(valueClass),
                Writer.compression(type, codec));
    }

    /** The first option of each name is the one that counts. */
    private static <T> T chosen(Object[] options, String name, T otherwise) {
        for (Object option : options) {
            if (((Choice) option).name.equals(name))
                return (T) ((Choice) option).value;
        }
        return otherwise;
    }

    private static final class Choice implements Writer.Option, Reader.Option {
        final String name;
        final Object value;

        Choice(String name, Object value) {
            this.name = name;
            this.value = value;
        }
    }

    public static class Metadata implements Writable {
        private TreeMap<Text, Text> entries;

        public Metadata() {
            this(null);
        }

        public Metadata(TreeMap<Text, Text> entries) {
            this.entries = entries == null ? new TreeMap<>() : entries;
        }

        public Text get(Text name) {
            return entries.get(name);
        }

        public void set(Text name, Text value) {
            entries.put(name, value);
        }

        public TreeMap<Text, Text> getMetadata() {
            return new TreeMap<>(entries);
        }

        @Override
        public void write(DataOutput out) throws IOException {
            out.writeInt(entries.size());
            for (Map.Entry<Text, Text> entry : entries.entrySet()) {
                entry.getKey().write(out);
                entry.getValue().write(out);
            }
        }

        @Override
        public void readFields(DataInput in) throws IOException {
            entries = new TreeMap<>();
            for (int left = in.readInt(); left > 0; left--) {
                Text name = new Text();
                Text value = new Text();
                name.readFields(in);
                value.readFields(in);
                entries.put(name, value);
            }
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Metadata && entries.equals(((Metadata) other).entries);
        }

        @Override
        public int hashCode() {
            return 42;
        }

        @Override
        public String toString() {
            StringBuilder text = new StringBuilder("size: " + entries.size() + "\n");
            entries.forEach((name, value) -> text.append("\t" + name + "\t" + value + "\n"));
            return text.toString();
        }
    }

    public static class Writer implements Closeable, Flushable {
        public interface Option {
        }

        private static int filesWritten;

        private final Class keyClass;
        private final Class valueClass;
        private final CompressionType type;
        private final CompressionCodec codec;
        private final boolean ownsStream;
        private final int markInterval;
        private final int blockSize;
        private final byte[] mark = new byte[MARK_SIZE];
        private final DataOutputBuffer keySizes = new DataOutputBuffer();
        private final DataOutputBuffer keys = new DataOutputBuffer();
        private final DataOutputBuffer valueSizes = new DataOutputBuffer();
        private final DataOutputBuffer values = new DataOutputBuffer();
        private final DataOutputBuffer packed = new DataOutputBuffer();
        private CompressionOutputStream packer;
        private FSDataOutputStream out;
        private long lastMarkEnd;
        private int recordsHeld;

        public static Option file(Path path) {
            return new Choice("file", path);
        }

        public static Option stream(FSDataOutputStream out) {
            return new Choice("stream", out);
        }

        public static Option keyClass(Class<?> type) {
            return new Choice("key", type);
        }

        public static Option valueClass(Class<?> type) {
            return new Choice("value", type);
        }

        public static Option metadata(Metadata metadata) {
            return new Choice("metadata", metadata);
        }

        public static Option compression(CompressionType type) {
            return compression(type, null);
        }

        public static Option compression(CompressionType type, CompressionCodec codec) {
            return new Choice("compression", new Object[] {type, codec});
        }

        public static Option syncInterval(int bytes) {
            return new Choice("interval", bytes < 0 ? SYNC_INTERVAL : bytes);
        }

        public static Option bufferSize(int bytes) {
            return new Choice("buffer", bytes);
        }

        public static Option replication(short copies) {
            return new Choice("replication", copies);
        }

        public static Option blockSize(long bytes) {
            return new Choice("block", bytes);
        }

        public static Option progressable(Progressable progress) {
            return new Choice("progress", progress);
        }

        public Writer(FileSystem fs, Configuration conf, Path path, Class keyClass, Class valueClass)
                throws IOException {
            this(conf, file(fs.makeQualified(path)), keyClass(keyClass), valueClass(valueClass),
                    compression(CompressionType.NONE));
        }

        Writer(Configuration conf, Option... options) throws IOException {
            Path path = chosen(options, "file", null);
            out = chosen(options, "stream", null);
            if ((path == null) == (out == null))
                throw new IllegalArgumentException("file or stream must be specified");
            ownsStream = path != null;
            if (ownsStream)
                out = path.getFileSystem(conf).create(path);
            keyClass = checkWritable("Key", chosen(options, "key", null));
            valueClass = checkWritable("Value", chosen(options, "value", null));
            Object[] compression = chosen(options, "compression", new Object[] {getDefaultCompressionType(conf), null});
            type = (CompressionType) compression[0];
            codec = type == CompressionType.NONE ? null
                    : compression[1] == null     ? new DefaultCodec()
                                                 : (CompressionCodec) compression[1];
            markInterval = SequenceFile.<Integer>chosen(options, "interval", SYNC_INTERVAL);
            blockSize = conf.getInt("io.seqfile.compress.blocksize", 1000000);
            // Any bytes will do that the data is unlikely to hold.
            new Random(0x5e9 + filesWritten++).nextBytes(mark);
            writeHeader(chosen(options, "metadata", new Metadata()));
        }

        private static Class checkWritable(String role, Class<?> type) throws IOException {
            if (!Writable.class.isAssignableFrom(type))
                throw new IOException(
                        "Could not find a serializer for the " + role + " class: '" + type.getCanonicalName() + "'.");
            return type;
        }

        private void writeHeader(Metadata metadata) throws IOException {
            out.writeInt(MAGIC);
            Text.writeString(out, keyClass.getName());
            Text.writeString(out, valueClass.getName());
            out.writeBoolean(codec != null);
            out.writeBoolean(type == CompressionType.BLOCK);
            if (codec != null) {
                Text.writeString(out, codec.getClass().getName());
                packer = codec.createOutputStream(packed);
            }
            metadata.write(out);
            out.write(mark);
            out.flush();
        }

        public Class getKeyClass() {
            return keyClass;
        }

        public Class getValueClass() {
            return valueClass;
        }

        public CompressionCodec getCompressionCodec() {
            return codec;
        }

        public long getLength() throws IOException {
            return out.getPos();
        }

        public void append(Writable key, Writable value) throws IOException {
            append((Object) key, (Object) value);
        }

        public void append(Object key, Object value) throws IOException {
            // Hadoop words it a little differently for blocks.
            boolean isBlock = type == CompressionType.BLOCK;
            if (key.getClass() != keyClass)
                throw new IOException(
                        "wrong key class: " + (isBlock ? key : key.getClass().getName()) + " is not " + keyClass);
            if (value.getClass() != valueClass)
                throw new IOException("wrong value class: " + (isBlock ? value : value.getClass().getName())
                        + " is not " + valueClass);
            if (isBlock) {
                hold((Writable) key, keys, keySizes);
                hold((Writable) value, values, valueSizes);
                recordsHeld++;
                if (keys.getLength() + values.getLength() >= blockSize)
                    sync();
                return;
            }
            ((Writable) key).write(keys.reset());
            ((Writable) value).write(values.reset());
            DataOutputBuffer stored = codec == null ? values : pack(values);
            if (out.getPos() >= lastMarkEnd + markInterval)
                writeMark();
            out.writeInt(keys.getLength() + stored.getLength());
            out.writeInt(keys.getLength());
            keys.writeTo(out);
            stored.writeTo(out);
        }

        private static void hold(Writable item, DataOutputBuffer items, DataOutputBuffer sizes) throws IOException {
            int before = items.getLength();
            item.write(items);
            WritableUtils.writeVInt(sizes, items.getLength() - before);
        }

        private DataOutputBuffer pack(DataOutputBuffer plain) throws IOException {
            packed.reset();
            packer.resetState();
            plain.writeTo(packer);
            packer.finish();
            return packed;
        }

        private void writeMark() throws IOException {
            if (out.getPos() == lastMarkEnd)
                return;
            out.writeInt(-1);
            out.write(mark);
            lastMarkEnd = out.getPos();
        }

        public void sync() throws IOException {
            if (type != CompressionType.BLOCK || recordsHeld > 0)
                writeMark();
            if (recordsHeld == 0)
                return;
            WritableUtils.writeVInt(out, recordsHeld);
            for (DataOutputBuffer run : new DataOutputBuffer[] {keySizes, keys, valueSizes, values}) {
                WritableUtils.writeVInt(out, pack(run).getLength());
                packed.writeTo(out);
                run.reset();
            }
            recordsHeld = 0;
            out.flush();
        }

        @Override
        public void flush() throws IOException {
            if (out != null)
                out.flush();
        }

        public void hflush() throws IOException {
            flush();
        }

        public void hsync() throws IOException {
            flush();
        }

        @Override
        public void close() throws IOException {
            if (out == null)
                return;
            if (recordsHeld > 0)
                sync();
            if (ownsStream)
                out.close();
            else
                out.flush();
            out = null;
        }
    }

    public static class Reader implements Closeable {
        public interface Option {
        }

        private final Configuration conf;
        private final FSDataInputStream in;
        private final String name;
        private final long end;
        private final byte[] mark = new byte[MARK_SIZE];
        private final Metadata metadata = new Metadata();
        private String keyClassName;
        private String valueClassName;
        private CompressionCodec codec;
        private boolean hasBlocks;
        private long headerEnd;
        private boolean hasSeenMark;

        private final DataOutputBuffer stored = new DataOutputBuffer();
        private final DataInputBuffer item = new DataInputBuffer();
        private final DataInputBuffer keySizes = new DataInputBuffer();
        private final DataInputBuffer valueSizes = new DataInputBuffer();
        private int recordsLeft;

        // The record in hand lies in these arrays, which with blocks hold many.
        private byte[] keys;
        private int keyAt;
        private int keySize;
        private byte[] values;
        private int valueAt;
        private int valueSize;

        public static Option file(Path path) {
            return new Choice("file", path);
        }

        public static Option stream(FSDataInputStream in) {
            return new Choice("stream", in);
        }

        public static Option start(long position) {
            return new Choice("start", position);
        }

        public static Option length(long bytes) {
            return new Choice("length", bytes);
        }

        public static Option bufferSize(int bytes) {
            return new Choice("buffer", bytes);
        }

        public Reader(FileSystem fs, Path path, Configuration conf) throws IOException {
            this(conf, file(fs.makeQualified(path)));
        }

        public Reader(Configuration conf, Option... options) throws IOException {
            this.conf = conf;
            Path path = chosen(options, "file", null);
            FSDataInputStream given = chosen(options, "stream", null);
            if ((path == null) == (given == null))
                throw new IllegalArgumentException("File or stream option must be specified");
            in = path == null ? given : path.getFileSystem(conf).open(path);
            name = path == null ? "<unknown>" : path.toString();
            long start = SequenceFile.<Long>chosen(options, "start", 0L);
            long length = SequenceFile.<Long>chosen(
                    options, "length", path == null ? Long.MAX_VALUE : path.getFileSystem(conf).getLength(path));
            end = start + Math.min(length, Long.MAX_VALUE - start);
            in.seek(start);
            try {
                readHeader();
            } catch (IOException e) {
                in.close();
                throw e;
            }
        }

        private void readHeader() throws IOException {
            int magic;
            try {
                magic = in.readInt();
            } catch (EOFException e) {
                throw new EOFException(this + " not a SequenceFile");
            }
            if (magic >> 8 != MAGIC >> 8)
                throw new IOException(this + " not a SequenceFile");
            if (magic != MAGIC)
                Host.refuse("a SequenceFile of version " + (magic & 255));
            keyClassName = Text.readString(in);
            valueClassName = Text.readString(in);
            boolean hasCodec = in.readBoolean();
            hasBlocks = in.readBoolean();
            if (hasCodec)
                codec = (CompressionCodec) ReflectionUtils.newInstance(classNamed(Text.readString(in)), conf);
            metadata.readFields(in);
            in.readFully(mark);
            headerEnd = in.getPos();
        }

        private Class<?> classNamed(String className) {
            try {
                return conf.getClassByName(className);
            } catch (ClassNotFoundException e) {
                throw new RuntimeException(new IOException("WritableName can't load class: " + className, e));
            }
        }

        public String getKeyClassName() {
            return keyClassName;
        }

        public String getValueClassName() {
            return valueClassName;
        }

        public Class<?> getKeyClass() {
            return classNamed(keyClassName);
        }

        public Class<?> getValueClass() {
            return classNamed(valueClassName);
        }

        public boolean isCompressed() {
            return codec != null;
        }

        public boolean isBlockCompressed() {
            return hasBlocks;
        }

        public CompressionCodec getCompressionCodec() {
            return codec;
        }

        public CompressionType getCompressionType() {
            return codec == null ? CompressionType.NONE : hasBlocks ? CompressionType.BLOCK : CompressionType.RECORD;
        }

        public Metadata getMetadata() {
            return metadata;
        }

        public long getPosition() throws IOException {
            return in.getPos();
        }

        public boolean syncSeen() {
            return hasSeenMark;
        }

        public boolean next(Writable key) throws IOException {
            return next((Object) key) != null;
        }

        public boolean next(Writable key, Writable value) throws IOException {
            if (!value.getClass().getName().equals(valueClassName))
                throw new IOException("wrong value class: " + value + " is not " + getValueClass());
            if (!next(key))
                return false;
            getCurrentValue(value);
            return true;
        }

        /** Null at the end. Given null, it makes a key. */
        public Object next(Object key) throws IOException {
            if (key != null && !key.getClass().getName().equals(keyClassName))
                throw new IOException("wrong key class: " + key.getClass().getName() + " is not " + getKeyClass());
            if (!(hasBlocks ? nextInBlock() : nextRecord()))
                return null;
            if (key == null)
                key = ReflectionUtils.newInstance(getKeyClass(), conf);
            // A key that reads too much runs on into what follows it.
            item.reset(keys, keyAt, hasBlocks ? keys.length - keyAt : stored.getLength());
            ((Writable) key).readFields(item);
            if (!hasBlocks && item.getPosition() != keySize)
                throw new IOException(key + " read " + item.getPosition() + " bytes, should read " + keySize);
            return key;
        }

        public void getCurrentValue(Writable value) throws IOException {
            getCurrentValue((Object) value);
        }

        public Object getCurrentValue(Object value) throws IOException {
            if (value == null)
                value = ReflectionUtils.newInstance(getValueClass(), conf);
            if (value instanceof Configurable)
                ((Configurable) value).setConf(conf);
            if (codec == null || hasBlocks) {
                item.reset(values, valueAt, valueSize);
            } else {
                byte[] plain = unpack(valueAt, valueSize);
                item.reset(plain, plain.length);
            }
            int from = item.getPosition();
            ((Writable) value).readFields(item);
            if (item.available() > 0)
                throw new IOException(value + " read " + (item.getPosition() - from) + " bytes, should read "
                        + (item.getLength() - from));
            return value;
        }

        private void readMark() throws IOException {
            byte[] found = new byte[MARK_SIZE];
            in.readFully(found);
            if (!Arrays.equals(found, mark))
                throw new IOException("File is corrupt!");
            hasSeenMark = true;
        }

        private boolean nextRecord() throws IOException {
            if (in.getPos() >= end)
                return false;
            hasSeenMark = false;
            int size = in.readInt();
            if (size == -1) {
                readMark();
                if (in.getPos() >= end)
                    return false;
                size = in.readInt();
            }
            keySize = in.readInt();
            stored.reset().write(in, size);
            keys = stored.getData();
            values = keys;
            valueAt = keySize;
            valueSize = size - keySize;
            return true;
        }

        private boolean nextInBlock() throws IOException {
            hasSeenMark = false;
            if (recordsLeft == 0) {
                try {
                    readBlock();
                } catch (EOFException atEnd) {
                    return false;
                }
            }
            recordsLeft--;
            keyAt += keySize;
            keySize = WritableUtils.readVInt(keySizes);
            valueAt += valueSize;
            valueSize = WritableUtils.readVInt(valueSizes);
            return true;
        }

        private void readBlock() throws IOException {
            in.readInt();
            readMark();
            int count = WritableUtils.readVInt(in);
            byte[][] runs = new byte[4][];
            for (int i = 0; i < runs.length; i++) {
                stored.reset().write(in, WritableUtils.readVInt(in));
                runs[i] = unpack(0, stored.getLength());
            }
            keySizes.reset(runs[0], runs[0].length);
            keys = runs[1];
            valueSizes.reset(runs[2], runs[2].length);
            values = runs[3];
            keyAt = keySize = valueAt = valueSize = 0;
            recordsLeft = count;
        }

        private byte[] unpack(int at, int count) throws IOException {
            try (CompressionInputStream plain =
                            codec.createInputStream(new ByteArrayInputStream(stored.getData(), at, count))) {
                return plain.readAllBytes();
            }
        }

        public void seek(long position) throws IOException {
            in.seek(position);
            recordsLeft = 0;
        }

        /** Goes to the first mark that starts at `position` or later. The header counts as one. */
        public void sync(long position) throws IOException {
            if (position + 4 + MARK_SIZE >= end) {
                seek(end);
                return;
            }
            if (position < headerEnd) {
                // Unlike seek(), this leaves the rest of a block in hand, as on Hadoop.
                in.seek(headerEnd);
                hasSeenMark = true;
                return;
            }
            long high = Bytes.get(mark, 0, 8);
            long low = Bytes.get(mark, 8, 8);
            seek(position + 4);
            long older = in.readLong();
            long newer = in.readLong();
            for (long at = position; at + 4 + MARK_SIZE < end; at++) {
                if (older == high && newer == low) {
                    seek(at);
                    return;
                }
                older = older << 8 | newer >>> 56;
                newer = newer << 8 | in.readUnsignedByte();
            }
        }

        @Override
        public void close() throws IOException {
            in.close();
        }

        @Override
        public String toString() {
            return name;
        }
    }
}
