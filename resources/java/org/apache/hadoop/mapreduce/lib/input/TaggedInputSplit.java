package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.mapreduce.InputSplit;
import shufflescope.hadoop.TaggedSplit;

/** Not public on Hadoop either, which is why a mapper under MultipleInputs cannot cast its split to a FileSplit. */
class TaggedInputSplit extends TaggedSplit {
    public InputSplit getInputSplit() {
        return (InputSplit) split;
    }

    @Override
    public long getLength() throws IOException, InterruptedException {
        return getInputSplit().getLength();
    }

    @Override
    public String[] getLocations() throws IOException, InterruptedException {
        return getInputSplit().getLocations();
    }
}
