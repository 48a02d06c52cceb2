package org.apache.hadoop.mapreduce.lib.map;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Mapper;

public class InverseMapper<K, V> extends Mapper<K, V, V, K> {
    @Override
    public void map(K key, V value, Context context) throws IOException, InterruptedException {
        context.write(value, key);
    }
}
