package shufflescope.snippets;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.util.ReflectionUtils;

/** What Hadoop does with the classes of a job of snippets, for core/snippets/machine to call. */
final class Framework {
    private static Configuration conf;
    private static DataOutputBuffer out;
    private static DataInputBuffer in;

    private Framework() {
    }

    static void configure(int reducers) {
        conf = new Configuration();
        conf.set("mapreduce.job.reduces", Integer.toString(reducers));
    }

    static Object make(Class<?> type) {
        return ReflectionUtils.newInstance(type, conf);
    }

    static Object orderOf(Class<? extends WritableComparable> keyClass) {
        return WritableComparator.get(keyClass, conf);
    }

    static byte[] write(Writable object) throws IOException {
        if (out == null)
            out = new DataOutputBuffer();
        object.write(out.reset());
        byte[] bytes = new byte[out.getLength()];
        System.arraycopy(out.getData(), 0, bytes, 0, bytes.length);
        return bytes;
    }

    static void read(Writable object, byte[] bytes) throws IOException {
        if (in == null)
            in = new DataInputBuffer();
        in.reset(bytes, bytes.length);
        object.readFields(in);
    }

    static void setFromString(Text text) {
        text.set(text.toString());
    }
}
