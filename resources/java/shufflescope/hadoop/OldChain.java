package shufflescope.hadoop;

import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.ReflectionUtils;

/** A chain of the old API while it runs. Each link calls the next, and copies what it passes on only if it was told to. */
public final class OldChain {
    private static final String COPIES = "byValue";

    private final JobConf conf;
    private final Closeable[] links;
    private final boolean[] copies;
    /** Hadoop makes and closes a reducer after the mappers that follow it. */
    private final int firstMapper;

    public OldChain(JobConf conf, String name) {
        this.conf = conf;
        Chain chain = new Chain(conf, name);
        links = new Closeable[chain.length()];
        copies = new boolean[links.length];
        firstMapper = name.equals(Chain.OF_REDUCE) ? 1 : 0;
        for (int turn = 0; turn < links.length; turn++) {
            int link = (firstMapper + turn) % links.length;
            links[link] = (Closeable) ReflectionUtils.newInstance(chain.classOf(link, "class"), chain.settingsOf(link));
            copies[link] = conf.getBoolean(chain.setting(link, COPIES), true);
        }
    }

    public static void add(JobConf job, String name, Class<?> type, Class<?> inputKey, Class<?> inputValue,
            Class<?> outputKey, Class<?> outputValue, boolean copies, JobConf own) {
        Chain chain = new Chain(job, name);
        chain.add(type, inputKey, inputValue, outputKey, outputValue, own);
        job.setBoolean(chain.setting(chain.length() - 1, COPIES), copies);
    }

    public Object first() {
        return links[0];
    }

    /** What a link writes to, if the last one writes to `end`. */
    public OutputCollector<Object, Object> after(int link, OutputCollector<Object, Object> end, Reporter reporter) {
        if (link + 1 == links.length)
            return end;
        return (key, value) -> ((Mapper) links[link + 1])
                .map(passed(link, key), passed(link, value), after(link + 1, end, reporter), reporter);
    }

    private Object passed(int link, Object written) throws IOException {
        return copies[link] ? ReflectionUtils.copy(conf, written, ReflectionUtils.newInstance(written.getClass(), conf))
                            : written;
    }

    public void close() throws IOException {
        for (int turn = 0; turn < links.length; turn++)
            links[(firstMapper + turn) % links.length].close();
    }
}
