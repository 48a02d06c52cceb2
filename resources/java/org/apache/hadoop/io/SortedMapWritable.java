package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

public class SortedMapWritable<K extends WritableComparable<? super K>>
        extends AbstractMapWritable implements SortedMap<K, Writable> {
    private final SortedMap<K, Writable> entries = new TreeMap<>();

    public SortedMapWritable() {
    }

    public SortedMapWritable(SortedMapWritable<K> other) {
        copy(other);
    }

    @Override
    public Comparator<? super K> comparator() {
        return null;
    }

    @Override
    public K firstKey() {
        return entries.firstKey();
    }

    @Override
    public K lastKey() {
        return entries.lastKey();
    }

    @Override
    public SortedMap<K, Writable> headMap(K to) {
        return entries.headMap(to);
    }

    @Override
    public SortedMap<K, Writable> subMap(K from, K to) {
        return entries.subMap(from, to);
    }

    @Override
    public SortedMap<K, Writable> tailMap(K from) {
        return entries.tailMap(from);
    }

    @Override
    public void clear() {
        entries.clear();
    }

    @Override
    public boolean containsKey(Object key) {
        return entries.containsKey(key);
    }

    @Override
    public boolean containsValue(Object value) {
        return entries.containsValue(value);
    }

    @Override
    public Set<Map.Entry<K, Writable>> entrySet() {
        return entries.entrySet();
    }

    @Override
    public Writable get(Object key) {
        return entries.get(key);
    }

    @Override
    public boolean isEmpty() {
        return entries.isEmpty();
    }

    @Override
    public Set<K> keySet() {
        return entries.keySet();
    }

    @Override
    public Writable put(K key, Writable value) {
        addToMap(key.getClass());
        addToMap(value.getClass());
        return entries.put(key, value);
    }

    @Override
    public void putAll(Map<? extends K, ? extends Writable> other) {
        for (Map.Entry<? extends K, ? extends Writable> entry : other.entrySet())
            put(entry.getKey(), entry.getValue());
    }

    @Override
    public Writable remove(Object key) {
        return entries.remove(key);
    }

    @Override
    public int size() {
        return entries.size();
    }

    @Override
    public Collection<Writable> values() {
        return entries.values();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SortedMapWritable && entrySet().equals(((SortedMapWritable) other).entrySet());
    }

    @Override
    public void write(DataOutput out) throws IOException {
        super.write(out);
        writeEntries(out, entries);
    }

    /** As on Hadoop, the entries that it held before stay. */
    @Override
    public void readFields(DataInput in) throws IOException {
        super.readFields(in);
        readEntries(in, entries);
    }

    @Override
    public int hashCode() {
        return entries.hashCode();
    }
}
