package org.apache.hadoop.mapred;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.fs.Path;

/** No subclass of the new API's FileSplit, nor its superclass: a cast from one to the other compiles, and fails. */
public class FileSplit extends org.apache.hadoop.mapreduce.InputSplit implements InputSplit {
    private final org.apache.hadoop.mapreduce.lib.input.FileSplit part;

    protected FileSplit() {
        this(new org.apache.hadoop.mapreduce.lib.input.FileSplit());
    }

    public FileSplit(org.apache.hadoop.mapreduce.lib.input.FileSplit part) {
        this.part = part;
    }

    public FileSplit(Path file, long start, long length, String[] hosts) {
        this(new org.apache.hadoop.mapreduce.lib.input.FileSplit(file, start, length, hosts));
    }

    public FileSplit(Path file, long start, long length, JobConf job) {
        this(file, start, length, (String[]) null);
    }

    public Path getPath() {
        return part.getPath();
    }

    public long getStart() {
        return part.getStart();
    }

    @Override
    public long getLength() {
        return part.getLength();
    }

    @Override
    public String[] getLocations() throws IOException {
        return part.getLocations();
    }

    @Override
    public void write(DataOutput out) throws IOException {
        part.write(out);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        part.readFields(in);
    }

    @Override
    public String toString() {
        return part.toString();
    }
}
