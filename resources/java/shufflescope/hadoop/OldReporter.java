package shufflescope.hadoop;

import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.Reporter;

/** Without a task, what is counted is lost. */
public final class OldReporter implements Reporter {
    private final Task task;
    private final InputSplit split;

    public OldReporter(Task task, InputSplit split) {
        this.task = task;
        this.split = split;
    }

    @Override
    public Counters.Counter getCounter(Enum<?> name) {
        return task == null ? null : task.counters.findCounter(name);
    }

    @Override
    public Counters.Counter getCounter(String group, String name) {
        return task == null ? null : task.counters.findCounter(group, name);
    }

    @Override
    public void incrCounter(Enum<?> name, long amount) {
        if (task != null)
            getCounter(name).increment(amount);
    }

    @Override
    public void incrCounter(String group, String name, long amount) {
        if (task != null)
            getCounter(group, name).increment(amount);
    }

    @Override
    public InputSplit getInputSplit() {
        if (split == null)
            throw new UnsupportedOperationException("Input only available on map");
        return split;
    }

    @Override
    public float getProgress() {
        return task == null ? 0 : task.getProgress();
    }

    @Override
    public void setStatus(String status) {
    }

    @Override
    public void progress() {
    }
}
