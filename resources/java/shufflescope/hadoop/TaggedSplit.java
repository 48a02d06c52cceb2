package shufflescope.hadoop;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;

/** A split of either API, with the format and the mapper that MultipleInputs gave its path. */
public abstract class TaggedSplit extends InputSplit implements Writable, Configurable {
    protected Object split;
    private Class<?> format;
    private Class<?> mapper;
    private Configuration conf;

    public void tag(Object split, Inputs inputs) {
        this.split = split;
        format = inputs.format;
        mapper = inputs.mapper;
    }

    public Class<?> getInputFormatClass() {
        return format;
    }

    public Class<?> getMapperClass() {
        return mapper;
    }

    @Override
    public void setConf(Configuration conf) {
        this.conf = conf;
    }

    @Override
    public Configuration getConf() {
        return conf;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        Text.writeString(out, format.getName());
        Text.writeString(out, mapper.getName());
        Splits.write(split, out);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        format = Splits.readClass(in, conf);
        mapper = Splits.readClass(in, conf);
        split = Splits.read(in, conf);
    }

    @Override
    public String toString() {
        return split.toString();
    }
}
