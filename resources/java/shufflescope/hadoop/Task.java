package shufflescope.hadoop;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.StatusReporter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * One map or reduce task. The engine makes it from text and bytes alone, so it can live in a machine of its own, and
 * calls its public methods.
 */
public abstract class Task extends StatusReporter {
    // Which comparator the engine asks for.
    static final int SORT = 0;
    static final int COMBINE = 1;
    static final int GROUP = 2;

    private static Task current;

    final JobConf conf;
    final TaskAttemptID id;
    final TaskAttemptContext context;
    final org.apache.hadoop.mapred.Counters counters = new org.apache.hadoop.mapred.Counters();

    /** Whether anyone looks at its rows and lines. */
    final boolean isWatched;
    OutputCommitter committer;
    String status = "";
    private final RawComparator[] comparators = new RawComparator[3];

    Task(JobConf conf, TaskType type, int number, boolean isWatched) {
        this.conf = conf;
        this.isWatched = isWatched;
        id = new TaskAttemptID(new TaskID(JobID.forName(conf.get(MRJobConfig.ID)), type, number), 0);
        context = new TaskAttemptContextImpl(conf, id, this);
        conf.set(MRJobConfig.TASK_ID, id.getTaskID().toString());
        conf.set(MRJobConfig.TASK_ATTEMPT_ID, id.toString());
        conf.setBoolean(MRJobConfig.TASK_ISMAP, type == TaskType.MAP);
        conf.setInt(MRJobConfig.TASK_PARTITION, number);
    }

    public static Task current() {
        return current;
    }

    public static Task startMap(String[] settings, int number, byte[] piece, long mostRows, boolean isWatched)
            throws Exception {
        return newMap(fromPairs(settings), number, piece, mostRows, isWatched).start();
    }

    public static Task startReduce(String[] settings, int number, boolean isWatched) throws Exception {
        return new ReduceTask(fromPairs(settings), number, isWatched).start();
    }

    static Task newMap(JobConf conf, int number, byte[] stored, long mostRows, boolean isWatched) throws IOException {
        MapTask task = conf.getUseNewMapper() ? new NewMapTask(conf, number, isWatched)
                                              : new OldMapTask(conf, number, isWatched);
        task.assign(Splits.Piece.read(stored), mostRows);
        return task;
    }

    final Task start() throws Exception {
        current = this;
        committer = committerFor(context);
        if (OutputFiles.folder(conf) != null) {
            Path work =
                    committer instanceof FileOutputCommitter ? ((FileOutputCommitter) committer).getWorkPath() : null;
            conf.set(MRJobConfig.TASK_OUTPUT_DIR, (work != null ? work : OutputFiles.folder(conf)).toString());
        }
        committer.setupTask(context);
        return this;
    }

    static OutputCommitter committerFor(TaskAttemptContext context) throws Exception {
        JobConf conf = (JobConf) context.getConfiguration();
        if (!Choices.writesByNewApi(conf))
            return new FileOutputCommitter(OutputFiles.folder(conf), context);
        return ReflectionUtils.newInstance(context.getOutputFormatClass(), conf).getOutputCommitter(context);
    }

    /** Hadoop sends the settings as XML, which loses those that are empty. */
    static String[] toPairs(Configuration conf) {
        List<String> pairs = new ArrayList<>();
        for (Map.Entry<String, String> entry : conf) {
            if (!entry.getValue().isEmpty()) {
                pairs.add(entry.getKey());
                pairs.add(entry.getValue());
            }
        }
        return pairs.toArray(new String[0]);
    }

    static JobConf fromPairs(String[] pairs) {
        JobConf conf = new JobConf();
        for (int i = 0; i < pairs.length; i += 2)
            conf.set(pairs[i], pairs[i + 1]);
        return conf;
    }

    /** Runs the mapper or the reducer. */
    public abstract void run() throws Exception;

    /** `kind` is an OrderUse. Each is made when it is first needed. */
    public final RawComparator comparator(int kind) {
        if (comparators[kind] == null)
            comparators[kind] = newComparator(kind);
        return comparators[kind];
    }

    public final void renewSortComparator() {
        comparators[SORT] = newComparator(SORT);
    }

    private RawComparator newComparator(int kind) {
        if (kind == SORT)
            return conf.getOutputKeyComparator();
        RawComparator order =
                kind == COMBINE ? conf.getCombinerKeyGroupingComparator() : conf.getOutputValueGroupingComparator();
        boolean isOld = kind == COMBINE ? conf.get(Choices.OLD_COMBINER) != null : !conf.getUseNewReducer();
        return isOld ? new OldGroups(this, order) : order;
    }

    /** Commits the task's files, and gives its counters as group, name and value in turn. */
    public final String[] finish() throws IOException {
        current = null;
        if (committer.needsTaskCommit(context))
            committer.commitTask(context);
        List<String> all = new ArrayList<>();
        for (org.apache.hadoop.mapred.Counters.Group group : counters) {
            for (Counter counter : group) {
                all.add(group.getName());
                all.add(counter.getName());
                all.add(String.valueOf(counter.getValue()));
            }
        }
        return all.toArray(new String[0]);
    }

    /** Hadoop wraps an exception many times over. The innermost one says what went wrong. */
    public static Throwable firstCause(Throwable failure) {
        for (int depth = 0; depth < 100 && failure.getCause() != null; depth++)
            failure = failure.getCause();
        return failure;
    }

    @Override
    public Counter getCounter(Enum<?> name) {
        return counters.findCounter(name);
    }

    @Override
    public Counter getCounter(String group, String name) {
        return counters.findCounter(group, name);
    }

    @Override
    public void progress() {
    }

    @Override
    public float getProgress() {
        return 0;
    }

    @Override
    public void setStatus(String status) {
        this.status = status;
    }
}
