package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import org.apache.hadoop.mapred.InputSplit;
import shufflescope.hadoop.TaggedSplit;

class TaggedInputSplit extends TaggedSplit implements InputSplit {
    public InputSplit getInputSplit() {
        return (InputSplit) split;
    }

    @Override
    public long getLength() throws IOException {
        return getInputSplit().getLength();
    }

    @Override
    public String[] getLocations() throws IOException {
        return getInputSplit().getLocations();
    }
}
