package pairs;

import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

/** Pairs with the same first number share one reduce call. */
public class FirstGrouping extends WritableComparator {
    public FirstGrouping() {
        super(IntPair.class, true);
    }

    @Override
    public int compare(WritableComparable a, WritableComparable b) {
        return Integer.compare(((IntPair) a).getFirst(), ((IntPair) b).getFirst());
    }
}
