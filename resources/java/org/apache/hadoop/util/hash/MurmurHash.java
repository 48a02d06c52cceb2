package org.apache.hadoop.util.hash;

/** Austin Appleby's MurmurHash2, but for the last bytes, which Hadoop takes as signed and in reverse. */
public class MurmurHash extends Hash {
    private static final int MIXER = 0x5bd1e995;
    private static final Hash INSTANCE = new MurmurHash();

    public static Hash getInstance() {
        return INSTANCE;
    }

    @Override
    public int hash(byte[] bytes, int length, int seed) {
        int state = seed ^ length;
        int rest = length % 4;
        for (int at = 0; at < length - rest; at += 4) {
            int word = 0;
            for (int i = 0; i < 4; i++)
                word |= (bytes[at + i] & 0xff) << 8 * i;
            word *= MIXER;
            state = state * MIXER ^ (word ^ word >>> 24) * MIXER;
        }
        for (int i = 0; i < rest; i++)
            state ^= bytes[length - 1 - i] << 8 * i;
        if (rest > 0)
            state *= MIXER;
        state = (state ^ state >>> 13) * MIXER;
        return state ^ state >>> 15;
    }
}
