package org.apache.hadoop.mapreduce.lib.input;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;

/** Parts of several files, for one map task. */
public class CombineFileSplit extends InputSplit implements Writable {
    private Path[] files;
    private long[] starts;
    private long[] lengths;
    private String[] hosts;

    public CombineFileSplit() {
    }

    public CombineFileSplit(Path[] files, long[] starts, long[] lengths, String[] hosts) {
        this.files = files;
        this.starts = starts;
        this.lengths = lengths;
        this.hosts = hosts;
    }

    public CombineFileSplit(Path[] files, long[] lengths) {
        this(files, new long[files.length], lengths, new String[0]);
    }

    public CombineFileSplit(CombineFileSplit other) throws IOException {
        this(other.files, other.starts, other.lengths, other.hosts);
    }

    public int getNumPaths() {
        return files.length;
    }

    public Path[] getPaths() {
        return files;
    }

    public Path getPath(int index) {
        return files[index];
    }

    public long[] getStartOffsets() {
        return starts;
    }

    public long getOffset(int index) {
        return starts[index];
    }

    public long[] getLengths() {
        return lengths;
    }

    public long getLength(int index) {
        return lengths[index];
    }

    @Override
    public long getLength() {
        long sum = 0;
        for (long length : lengths)
            sum += length;
        return sum;
    }

    @Override
    public String[] getLocations() throws IOException {
        return hosts;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeInt(files.length);
        for (int i = 0; i < files.length; i++) {
            Text.writeString(out, files[i].toString());
            out.writeLong(starts[i]);
            out.writeLong(lengths[i]);
        }
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        files = new Path[in.readInt()];
        starts = new long[files.length];
        lengths = new long[files.length];
        for (int i = 0; i < files.length; i++) {
            files[i] = new Path(Text.readString(in));
            starts[i] = in.readLong();
            lengths[i] = in.readLong();
        }
    }

    @Override
    public String toString() {
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < files.length; i++)
            parts.add(files[i].toUri().getPath() + ":" + starts[i] + "+" + lengths[i]);
        return "Paths:" + String.join(",", parts)
                + (hosts == null ? "" : " Locations:" + String.join(":", hosts) + ":; ");
    }
}
