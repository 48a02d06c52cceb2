package org.apache.hadoop.util.hash;

import shufflescope.runtime.Host;

public abstract class Hash {
    public static final int INVALID_HASH = -1;
    public static final int JENKINS_HASH = 0;
    public static final int MURMUR_HASH = 1;

    /** Null for an unknown type. */
    public static Hash getInstance(int type) {
        if (type == JENKINS_HASH)
            Host.refuse("Hash.JENKINS_HASH");
        return type == MURMUR_HASH ? MurmurHash.getInstance() : null;
    }

    public int hash(byte[] bytes) {
        return hash(bytes, -1);
    }

    public int hash(byte[] bytes, int seed) {
        return hash(bytes, bytes.length, seed);
    }

    public abstract int hash(byte[] bytes, int length, int seed);
}
