package org.apache.hadoop.util.bloom;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.BitSet;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.util.hash.Hash;

/** A set that may say yes wrongly, but never no. A key sets one bit for each hash, and each hash seeds the next. */
public class BloomFilter implements Writable {
    private static final int VERSION = -1;

    protected int vectorSize;
    protected int nbHash;
    protected int hashType;
    private Hash function;
    private BitSet bits;

    public BloomFilter() {
    }

    public BloomFilter(int size, int hashes, int hashType) {
        setUp(size, hashes, hashType);
    }

    private void setUp(int size, int hashes, int type) {
        if (size <= 0)
            throw new IllegalArgumentException("maxValue must be > 0");
        if (hashes <= 0)
            throw new IllegalArgumentException("nbHash must be > 0");
        function = Hash.getInstance(type);
        if (function == null)
            throw new IllegalArgumentException("hashType must be known");
        vectorSize = size;
        nbHash = hashes;
        hashType = type;
        bits = new BitSet(size);
    }

    private int[] placesOf(Key key) {
        if (key == null)
            throw new NullPointerException("key cannot be null");
        if (key.getBytes().length == 0)
            throw new IllegalArgumentException("key length must be > 0");
        int[] places = new int[nbHash];
        for (int i = 0, hash = 0; i < nbHash; i++) {
            hash = function.hash(key.getBytes(), hash);
            places[i] = Math.abs(hash % vectorSize);
        }
        return places;
    }

    public void add(Key key) {
        for (int place : placesOf(key))
            bits.set(place);
    }

    public boolean membershipTest(Key key) {
        for (int place : placesOf(key)) {
            if (!bits.get(place))
                return false;
        }
        return true;
    }

    public void and(BloomFilter other) {
        requireAlike(other, "and");
        bits.and(other.bits);
    }

    public void or(BloomFilter other) {
        requireAlike(other, "or");
        bits.or(other.bits);
    }

    public void xor(BloomFilter other) {
        requireAlike(other, "xor");
        bits.xor(other.bits);
    }

    private void requireAlike(BloomFilter other, String operation) {
        if (other == null || other.vectorSize != vectorSize || other.nbHash != nbHash)
            throw new IllegalArgumentException("filters cannot be " + operation + "-ed");
    }

    public int getVectorSize() {
        return vectorSize;
    }

    @Override
    public String toString() {
        return bits.toString();
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeInt(VERSION);
        out.writeInt(nbHash);
        out.writeByte(hashType);
        out.writeInt(vectorSize);
        byte[] packed = new byte[(vectorSize + 7) / 8];
        for (int place = bits.nextSetBit(0); place >= 0; place = bits.nextSetBit(place + 1))
            packed[place / 8] |= 1 << place % 8;
        out.write(packed);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        int version = in.readInt();
        if (version <= 0 && version != VERSION)
            throw new IOException("Unsupported version: " + version);
        // The first form had no version, and starts with its number of hashes.
        int hashes = version > 0 ? version : in.readInt();
        int type = version > 0 ? Hash.JENKINS_HASH : in.readByte();
        setUp(in.readInt(), hashes, type);
        byte[] packed = new byte[(vectorSize + 7) / 8];
        in.readFully(packed);
        for (int place = 0; place < vectorSize; place++) {
            if ((packed[place / 8] >> place % 8 & 1) != 0)
                bits.set(place);
        }
    }
}
