package org.apache.hadoop.util.bloom;

import java.util.Arrays;

public final class Key {
    private final byte[] bytes;

    public Key(byte[] bytes) {
        if (bytes == null)
            throw new IllegalArgumentException("value can not be null");
        this.bytes = bytes;
    }

    public byte[] getBytes() {
        return bytes;
    }

    @Override
    public int hashCode() {
        int hash = Double.hashCode(1);
        for (byte each : bytes)
            hash ^= each;
        return hash;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Key && Arrays.equals(bytes, ((Key) other).bytes);
    }
}
