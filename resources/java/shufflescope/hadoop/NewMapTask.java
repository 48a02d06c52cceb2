package shufflescope.hadoop;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;
import org.apache.hadoop.util.ReflectionUtils;

final class NewMapTask extends MapTask implements MapSource {
    private RecordReader<?, ?> reader;

    /** The reader's own key and value, while Engine.takeBufferedLine may be used. */
    LongWritable offset;
    Text line;

    NewMapTask(JobConf conf, int number, boolean isWatched) {
        super(conf, number, isWatched);
    }

    @Override
    void openReader() throws Exception {
        reader = ReflectionUtils.newInstance(context.getInputFormatClass(), conf)
                         .createRecordReader(getInputSplit(), context);
        reader.initialize(getInputSplit(), MapperContext.of(this, conf, this, null));
    }

    @Override
    boolean readRow() throws Exception {
        return reader.nextKeyValue();
    }

    @Override
    boolean fetchRow() throws Exception {
        if (!nextKeyValue())
            return false;
        getCurrentKey();
        getCurrentValue();
        return true;
    }

    @Override
    boolean keysAreOffsets() {
        return reader.getClass() == LineRecordReader.class;
    }

    @Override
    void closeReader() throws IOException {
        reader.close();
    }

    @Override
    void runMapper(Sink sink) throws Exception {
        Mapper mapper = ReflectionUtils.newInstance(context.getMapperClass(), conf);
        mapper.run(MapperContext.of(this, conf, this, sink));
    }

    @Override
    public boolean nextKeyValue() throws IOException, InterruptedException {
        line = null;
        if (!beginRow() || !reader.nextKeyValue())
            return endRows();
        countRow();
        if (!isWatched && keysAreOffsets()) {
            offset = (LongWritable) reader.getCurrentKey();
            line = (Text) reader.getCurrentValue();
        }
        return true;
    }

    @Override
    public Object getCurrentKey() throws IOException, InterruptedException {
        return key = reader.getCurrentKey();
    }

    @Override
    public Object getCurrentValue() throws IOException, InterruptedException {
        value = reader.getCurrentValue();
        if (isWatched)
            showFetchedRow();
        return value;
    }

    @Override
    public InputSplit getInputSplit() {
        return (InputSplit) split;
    }
}
