package shufflescope.hadoop;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.util.ReflectionUtils;

/** The steps of one object's way into bytes and back, for core/inspection/stream_watch.cpp to call and to watch. */
final class Inspected {
    private Inspected() {
    }

    static DataOutputBuffer newOutput() {
        return new DataOutputBuffer();
    }

    static void write(Writable object, DataOutputBuffer out) throws IOException {
        object.write(out);
    }

    static Object blankLike(Object object, Configuration conf) {
        return ReflectionUtils.newInstance(object.getClass(), conf);
    }

    static DataInputBuffer inputOf(DataOutputBuffer out) {
        DataInputBuffer in = new DataInputBuffer();
        in.reset(out.getData(), out.getLength());
        return in;
    }

    static void read(Writable object, DataInputBuffer in) throws IOException {
        object.readFields(in);
    }
}
