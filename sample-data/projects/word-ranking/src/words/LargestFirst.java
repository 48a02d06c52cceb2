package words;

import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

public class LargestFirst extends WritableComparator {
    public LargestFirst() {
        super(IntWritable.class, true);
    }

    @Override
    public int compare(WritableComparable a, WritableComparable b) {
        return Integer.compare(((IntWritable) b).get(), ((IntWritable) a).get());
    }
}
