package org.apache.hadoop.mapreduce;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Text;

public class JobID extends ID {
    private String runner;

    public JobID(String runner, int id) {
        super(id);
        this.runner = runner;
    }

    public JobID() {
        this("", 0);
    }

    public static JobID forName(String name) {
        if (name == null)
            return null;
        int last = name.lastIndexOf('_');
        if (!name.startsWith("job_") || last < 4)
            throw new IllegalArgumentException("JobId string : " + name + " is not properly formed");
        return new JobID(name.substring(4, last), Integer.parseInt(name.substring(last + 1)));
    }

    public String getJtIdentifier() {
        return runner;
    }

    @Override
    String tail() {
        return "_" + runner + "_" + padded(id, 4);
    }

    @Override
    public String toString() {
        return "job" + tail();
    }

    @Override
    public int hashCode() {
        return new Text(runner).hashCode() + id;
    }

    @Override
    public int compareTo(ID other) {
        int order = runner.compareTo(((JobID) other).runner);
        return order != 0 ? order : id - other.id;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        super.write(out);
        Text.writeString(out, runner);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        super.readFields(in);
        runner = Text.readString(in);
    }
}
