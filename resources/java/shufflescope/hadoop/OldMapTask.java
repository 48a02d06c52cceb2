package shufflescope.hadoop;

import java.io.IOException;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapRunnable;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.ReflectionUtils;

/** It is also the reader that the map runner gets, so that it sees every row. */
final class OldMapTask extends MapTask implements RecordReader<Object, Object> {
    private RecordReader<Object, Object> reader;
    private Reporter reporter;

    OldMapTask(JobConf conf, int number, boolean isWatched) {
        super(conf, number, isWatched);
    }

    @Override
    void openReader() throws IOException {
        if (split instanceof FileSplit) {
            FileSplit part = (FileSplit) split;
            conf.set(MRJobConfig.MAP_INPUT_FILE, part.getPath().toString());
            conf.setLong(MRJobConfig.MAP_INPUT_START, part.getStart());
            conf.setLong(MRJobConfig.MAP_INPUT_PATH, part.getLength());
        }
        reporter = new OldReporter(this, (InputSplit) split);
        reader = conf.getInputFormat().getRecordReader((InputSplit) split, conf, reporter);
    }

    @Override
    boolean readRow() throws IOException {
        return reader.next(reader.createKey(), reader.createValue());
    }

    @Override
    boolean fetchRow() throws IOException {
        return next(createKey(), createValue());
    }

    @Override
    void closeReader() throws IOException {
        reader.close();
    }

    @Override
    void runMapper(Sink sink) throws IOException {
        MapRunnable runner = ReflectionUtils.newInstance(conf.getMapRunnerClass(), conf);
        runner.run(this, sink, reporter);
    }

    @Override
    public boolean next(Object key, Object value) throws IOException {
        if (!beginRow() || !reader.next(key, value))
            return endRows();
        this.key = key;
        this.value = value;
        countRow();
        if (isWatched)
            showFetchedRow();
        return true;
    }

    @Override
    public Object createKey() {
        return reader.createKey();
    }

    @Override
    public Object createValue() {
        return reader.createValue();
    }

    @Override
    public long getPos() throws IOException {
        return reader.getPos();
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
