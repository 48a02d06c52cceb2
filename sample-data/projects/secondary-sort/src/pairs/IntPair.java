package pairs;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

import org.apache.hadoop.io.WritableComparable;

/** Only keys are sorted, so the key holds both numbers. */
public class IntPair implements WritableComparable<IntPair> {
    private int first;
    private int second;

    public void set(int first, int second) {
        this.first = first;
        this.second = second;
    }

    public int getFirst() {
        return first;
    }

    @Override
    public int compareTo(IntPair other) {
        if (first != other.first) {
            return Integer.compare(first, other.first);
        }
        return Integer.compare(second, other.second);
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeInt(first);
        out.writeInt(second);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        first = in.readInt();
        second = in.readInt();
    }
}
