package org.apache.hadoop.mapred;

import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;

public interface Reducer<K2, V2, K3, V3> extends JobConfigurable, Closeable {
    void reduce(K2 key, Iterator<V2> values, OutputCollector<K3, V3> output, Reporter reporter) throws IOException;
}
