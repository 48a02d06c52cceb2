package shufflescope.hadoop;

import java.io.IOException;
import org.apache.hadoop.mapred.OutputCollector;

/** Takes what a mapper, a combiner or a reducer writes, under either API. */
abstract class Sink implements OutputCollector<Object, Object> {
    public abstract void write(Object key, Object value) throws IOException, InterruptedException;

    void close() throws IOException, InterruptedException {
    }

    @Override
    public final void collect(Object key, Object value) throws IOException {
        try {
            write(key, value);
        } catch (InterruptedException e) {
            throw new IOException(e);
        }
    }
}
