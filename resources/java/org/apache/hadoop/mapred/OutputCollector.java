package org.apache.hadoop.mapred;

import java.io.IOException;

public interface OutputCollector<K, V> {
    void collect(K key, V value) throws IOException;
}
