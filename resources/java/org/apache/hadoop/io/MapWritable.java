package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

public class MapWritable extends AbstractMapWritable implements Map<Writable, Writable> {
    private final Map<Writable, Writable> entries = new HashMap<>();

    public MapWritable() {
    }

    public MapWritable(MapWritable other) {
        copy(other);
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
    public Set<Map.Entry<Writable, Writable>> entrySet() {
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
    public Set<Writable> keySet() {
        return entries.keySet();
    }

    @Override
    public Writable put(Writable key, Writable value) {
        addToMap(key.getClass());
        addToMap(value.getClass());
        return entries.put(key, value);
    }

    @Override
    public void putAll(Map<? extends Writable, ? extends Writable> other) {
        for (Map.Entry<? extends Writable, ? extends Writable> entry : other.entrySet())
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
        return other instanceof MapWritable && entrySet().equals(((MapWritable) other).entrySet());
    }

    @Override
    public void write(DataOutput out) throws IOException {
        super.write(out);
        writeEntries(out, entries);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        super.readFields(in);
        entries.clear();
        readEntries(in, entries);
    }

    @Override
    public int hashCode() {
        return 1 + entries.hashCode();
    }

    @Override
    public String toString() {
        return entries.toString();
    }
}
