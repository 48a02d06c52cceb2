package org.apache.hadoop.mapred;

import java.io.IOException;

public interface RecordWriter<K, V> {
    void write(K key, V value) throws IOException;
    void close(Reporter reporter) throws IOException;
}
