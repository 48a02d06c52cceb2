package org.apache.hadoop.mapreduce;

import java.io.IOException;

public interface ReduceContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
        extends TaskInputOutputContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    boolean nextKey() throws IOException, InterruptedException;
    Iterable<VALUEIN> getValues() throws IOException, InterruptedException;
}
