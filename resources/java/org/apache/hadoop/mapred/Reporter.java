package org.apache.hadoop.mapred;

import org.apache.hadoop.util.Progressable;
import shufflescope.hadoop.OldReporter;

public interface Reporter extends Progressable {
    Reporter NULL = new OldReporter(null, null);
    Counters.Counter getCounter(Enum<?> name);
    Counters.Counter getCounter(String group, String name);
    void incrCounter(Enum<?> name, long amount);
    void incrCounter(String group, String name, long amount);
    InputSplit getInputSplit() throws UnsupportedOperationException;
    float getProgress();
    void setStatus(String status);
}
