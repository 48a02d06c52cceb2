package shufflescope.hadoop;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;
import shufflescope.files.ByteSink;

/** The file of a reducer, or of a map in a job without reducers. It is made even if nothing is written to it. */
public final class Output extends Sink {
    private final Task task;
    private final Counter records;

    /** Two of them are null. The batch stands in for a plain text writer whose single lines nobody wants to see. */
    private LineBatch batch;
    private RecordWriter<Object, Object> writer;
    private org.apache.hadoop.mapred.RecordWriter<Object, Object> oldWriter;

    Output(Task task, TaskCounter counter) throws Exception {
        this.task = task;
        JobConf conf = task.conf;
        records = task.getCounter(counter);
        if (!Choices.writesByNewApi(conf)) {
            oldWriter = conf.getOutputFormat().getRecordWriter(FileSystem.get(conf), conf,
                    "part-" + OutputFiles.fiveDigits(task.id.getTaskID().getId()), new OldReporter(task, null));
            return;
        }
        OutputFormat<?, ?> format = ReflectionUtils.newInstance(task.context.getOutputFormatClass(), conf);
        if (format.getClass() == TextOutputFormat.class && !task.isWatched && !Engine.wantsLineSample())
            batch = new LineBatch(OutputFiles.createWorkFile((TextOutputFormat<?, ?>) format, task.context),
                    conf.get(TextOutputFormat.SEPARATOR, "\t"), records);
        else
            writer = (RecordWriter<Object, Object>) format.getRecordWriter(task.context);
    }

    @Override
    public void write(Object key, Object value) throws IOException, InterruptedException {
        if (batch != null) {
            if (Engine.addToBatch(batch, key, value))
                batch.send();
            return;
        }
        LineWriter.lastUsed = null;
        if (writer != null)
            writer.write(key, value);
        else
            oldWriter.write(key, value);
        records.increment(1);
        if (task.isWatched)
            show(null, key, value);
        else
            Engine.countOutput();
    }

    @Override
    void close() throws IOException, InterruptedException {
        if (batch != null)
            batch.close();
        else if (writer != null)
            writer.close(task.context);
        else
            oldWriter.close(new OldReporter(task, null));
    }

    // These two go around each record that MultipleOutputs writes.

    public static void beforeRecord() {
        LineWriter.lastUsed = null;
    }

    public static void showAside(String file, Object key, Object value) {
        if (Task.current() != null && Task.current().isWatched)
            show(file, key, value);
    }

    private static void show(String file, Object key, Object value) {
        ByteSink line = LineWriter.lastUsed == null ? null : LineWriter.lastUsed.line;
        byte[] bytes = line == null ? Fields.line(key, value).getBytes() : line.bytes;
        Engine.showOutput(file, bytes, line == null ? bytes.length : Math.max(line.end - 1, 0), Fields.isNumber(key),
                Fields.isNumber(value));
    }
}
