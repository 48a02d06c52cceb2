import java.util.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.util.bloom.*;
import org.apache.hadoop.util.hash.Hash;

/** Which keys a filter lets through wrongly depends on every bit of the hash. */
public class BloomFilters {
    static final Random random = new Random(3);

    static Key key() {
        byte[] bytes = new byte[1 + random.nextInt(11)];
        random.nextBytes(bytes);
        return new Key(bytes);
    }

    static void show(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        for (int round = 1; round < 6; round++) {
            BloomFilter filter = new BloomFilter(13 * round, round, Hash.MURMUR_HASH);
            BloomFilter other = new BloomFilter(13 * round, round, Hash.MURMUR_HASH);
            for (int i = 0; i < 6; i++) {
                filter.add(key());
                other.add(key());
            }
            filter.or(other);
            DataOutputBuffer out = new DataOutputBuffer();
            filter.write(out);
            DataInputBuffer in = new DataInputBuffer();
            in.reset(out.getData(), out.getLength());
            BloomFilter read = new BloomFilter();
            read.readFields(in);
            System.out.println(read + Arrays.toString(Arrays.copyOf(out.getData(), out.getLength())));
            for (int i = 0; i < 60; i++)
                System.out.print(read.membershipTest(key()) ? '#' : '.');
            read.xor(other);
            other.and(read);
            System.out.println(read + " " + other + key().hashCode() + key().equals(key()));
        }
        show(() -> new BloomFilter(0, 1, 1));
        show(() -> new BloomFilter(1, 0, 1));
        show(() -> new BloomFilter(1, 1, 5));
        show(() -> new BloomFilter(8, 1, 1).add(new Key(new byte[0])));
        show(() -> new BloomFilter(8, 1, 1).add((Key) null));
        show(() -> new BloomFilter(8, 1, 1).or(new BloomFilter(9, 1, 1)));
    }
}
