package shufflescope.hadoop;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** A job's splits, of either API. They reach their tasks as bytes, so a split of the user's must be a Writable. */
final class Splits {
    private Splits() {
    }

    /** What one map task reads: a whole split, unless the user wants maps of so many records. */
    static final class Piece {
        byte[] split;

        /** The records that come before it, and the most that it has. */
        long skipped;
        long records = Long.MAX_VALUE;

        /** If the records are plain lines, the byte at which its first one starts; else 0. */
        long offset;
        String file;
        long length;
        String mapper;
        Cut cut;

        byte[] stored() throws IOException {
            DataOutputBuffer out = new DataOutputBuffer();
            out.writeLong(skipped);
            out.writeLong(records);
            out.writeLong(offset);
            out.write(split);
            return Arrays.copyOf(out.getData(), out.getLength());
        }

        static Piece read(byte[] stored) throws IOException {
            DataInputBuffer in = new DataInputBuffer();
            in.reset(stored, stored.length);
            Piece piece = new Piece();
            piece.skipped = in.readLong();
            piece.records = in.readLong();
            piece.offset = in.readLong();
            piece.split = Arrays.copyOfRange(stored, in.getPosition(), stored.length);
            return piece;
        }

        Piece part(long skipped, long records, long offset) {
            Piece part = new Piece();
            part.split = split;
            part.file = file;
            part.mapper = mapper;
            part.skipped = skipped;
            part.records = records;
            part.offset = offset;
            return part;
        }
    }

    /** The largest first, and equal ones in the format's order. */
    static List<Object> of(JobConf conf, JobID id) throws IOException, InterruptedException, ClassNotFoundException {
        // The local runner asks the old API's formats for one split, whatever the driver wished for.
        conf.setNumMapTasks(1);
        Cut.forgetAll();
        JobContext context = new JobContextImpl(conf, id);
        List<Object> splits = new ArrayList<>();
        if (conf.getUseNewMapper())
            splits.addAll(ReflectionUtils.newInstance(context.getInputFormatClass(), conf).getSplits(context));
        else
            for (Object split : conf.getInputFormat().getSplits(conf, 1))
                splits.add(split);
        splits.sort((a, b) -> Long.compare(lengthOf(b), lengthOf(a)));
        return splits;
    }

    static long lengthOf(Object split) {
        try {
            return split instanceof InputSplit ? ((InputSplit) split).getLength()
                                               : ((org.apache.hadoop.mapred.InputSplit) split).getLength();
        } catch (IOException | InterruptedException e) {
            throw new RuntimeException("exception in compare", e);
        }
    }

    /** Empty if it is no part of a file. */
    static String fileOf(Object split) {
        if (split instanceof FileSplit)
            return ((FileSplit) split).getPath().toString();
        if (split instanceof TaggedSplit)
            return fileOf(((TaggedSplit) split).split);
        if (split instanceof CombineFileSplit && ((CombineFileSplit) split).getNumPaths() > 0)
            return ((CombineFileSplit) split).getPath(0).toString();
        return split instanceof org.apache.hadoop.mapred.FileSplit
                ? ((org.apache.hadoop.mapred.FileSplit) split).getPath().toString()
                : "";
    }

    static List<Piece> store(List<Object> splits, JobConf conf) throws IOException {
        List<Piece> pieces = new ArrayList<>();
        for (Object split : splits) {
            DataOutputBuffer out = new DataOutputBuffer();
            write(split, out);
            Piece whole = new Piece();
            whole.split = Arrays.copyOf(out.getData(), out.getLength());
            whole.file = fileOf(split);
            whole.length = lengthOf(split);
            whole.cut = Cut.of(split, conf);
            whole.mapper = split instanceof TaggedSplit ? ((TaggedSplit) split).getMapperClass().getName() : "";
            if (Engine.recordsPerMap() > 0)
                pieces.addAll(cut(whole, conf));
            else
                pieces.add(whole);
        }
        return pieces;
    }

    /** Reads the split through, to count its records. If that fails, the last piece will fail in the same way. */
    private static List<Piece> cut(Piece whole, JobConf conf) throws IOException {
        long size = Engine.recordsPerMap();
        List<Piece> pieces = new ArrayList<>();
        pieces.add(whole.part(0, size, 0));
        List<Long> starts = new ArrayList<>();
        starts.add(whole.cut.start);
        try {
            MapTask task = (MapTask) Task.newMap(new JobConf(conf), 0, whole.stored(), Long.MAX_VALUE, false);
            task.openSplit();
            for (long row = 0; task.passRow(row); row++) {
                if (row > 0 && row % size == 0) {
                    pieces.add(whole.part(row, size, task.offsetOfPlainLine()));
                    starts.add(task.offsetOfLine());
                }
            }
            task.closeReader();
        } catch (Exception e) {
            pieces.get(pieces.size() - 1).records = Long.MAX_VALUE;
        }
        shareBytes(whole, pieces, starts);
        return pieces;
    }

    /** A start is 0 where a row is no line of a plain file. Then the pieces get equal shares. */
    private static void shareBytes(Piece whole, List<Piece> pieces, List<Long> starts) {
        int count = pieces.size();
        if (starts.lastIndexOf(0L) > 0)
            for (int i = 0; i < count; i++)
                starts.set(i, whole.cut.start + whole.length / count * i);
        starts.add(whole.cut.start + whole.length);
        for (int i = 0; i < count; i++) {
            Piece piece = pieces.get(i);
            piece.length = Math.max(starts.get(i + 1) - starts.get(i), 0);
            piece.cut = i + 1 < count ? new Cut(starts.get(i), Cut.AT_ROWS, piece.records, whole.cut.blockBytes)
                                      : new Cut(starts.get(i), whole.cut.end, whole.cut.limit, whole.cut.blockBytes);
        }
    }

    static void write(Object split, DataOutput out) throws IOException {
        Text.writeString(out, split.getClass().getName());
        Wire.requireWritable(split.getClass(), "serializer");
        ((Writable) split).write(out);
    }

    static Class<?> readClass(DataInput in, Configuration conf) throws IOException {
        String name = Text.readString(in);
        try {
            return conf.getClassByName(name);
        } catch (ClassNotFoundException e) {
            throw new IOException("Split class " + name + " not found", e);
        }
    }

    static Object read(DataInput in, Configuration conf) throws IOException {
        Writable split = (Writable) ReflectionUtils.newInstance(readClass(in, conf), conf);
        split.readFields(in);
        return split;
    }
}
