package org.apache.hadoop.mapreduce;

public interface MapContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
        extends TaskInputOutputContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    InputSplit getInputSplit();
}
