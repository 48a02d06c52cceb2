package shufflescope.hadoop;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.counters.AbstractCounters;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * One job, as the driver's side sees it. What Hadoop checks on submission throws to the driver: the output path, the
 * cache files and the splits. Whatever goes wrong after that only makes the job fail.
 */
public final class Submission {
    public final JobID id;
    private final JobConf conf;
    private boolean hasSucceeded;
    private String[] counters;

    private Submission(JobConf conf, int number) {
        this.conf = conf;
        id = new JobID("local1", number);
    }

    public static Submission run(JobConf conf) throws IOException, InterruptedException, ClassNotFoundException {
        Submission job = new Submission(conf, Engine.nextJobNumber());
        List<URI> cached;
        List<Object> splits;
        try {
            job.checkOutput();
            cached = CacheFiles.check(conf);
            splits = Splits.of(conf, job.id);
        } catch (IOException | RuntimeException e) {
            Engine.notice("job-refused", null, e);
            throw e;
        }
        conf.setNumMapTasks(splits.size());

        // The tasks get a copy, so the driver never sees what they set.
        JobConf copy = new JobConf(conf);
        copy.set(MRJobConfig.ID, job.id.toString());
        copy.setNumReduceTasks(Engine.reducers(conf.getNumReduceTasks()));
        CacheFiles.link(cached, copy);
        List<Splits.Piece> pieces = Splits.store(splits, copy);
        String[] settings = Task.toPairs(copy);
        Engine.requireXmlText(settings);
        job.begin();
        for (Splits.Piece piece : pieces)
            Engine.addSplit(piece.stored(), piece.file, piece.length, piece.mapper, piece.cut.start, piece.cut.end,
                    piece.cut.limit, piece.cut.blockBytes);
        job.runTasks(copy, settings);
        CacheFiles.unlink(cached);
        job.counters = Engine.endJob();
        return job;
    }

    private void checkOutput() throws IOException, InterruptedException, ClassNotFoundException {
        JobContext context = new JobContextImpl(conf, id);
        if (Choices.writesByNewApi(conf))
            ReflectionUtils.newInstance(context.getOutputFormatClass(), conf).checkOutputSpecs(context);
        else
            conf.getOutputFormat().checkOutputSpecs(FileSystem.get(conf), conf);
    }

    private void begin() {
        Path[] inputs = conf.get(Inputs.FORMATS) == null
                ? InputFiles.paths(conf)
                : Inputs.read(conf, Inputs.FORMATS).keySet().toArray(new Path[0]);
        Engine.beginJob(conf.getJobName(), InputFiles.texts(inputs), conf.get(FileOutputFormat.OUTDIR, ""),
                conf.getNumReduceTasks(), conf.getInt(MRJobConfig.IO_SORT_MB, 100),
                conf.getDouble(MRJobConfig.MAP_SORT_SPILL_PERCENT, 0.8), conf.getInt(MRJobConfig.IO_SORT_FACTOR, 10));
        Choices.report(conf);
        if (conf.getCompressMapOutput() && conf.getNumReduceTasks() > 0)
            Engine.noteMapOutputCompression();
    }

    private void runTasks(JobConf settings, String[] pairs) {
        JobContext context = new JobContextImpl(settings, id);
        OutputCommitter committer = null;
        try {
            committer = Task.committerFor(
                    new TaskAttemptContextImpl(settings, new TaskAttemptID(new TaskID(id, TaskType.MAP, 0), 0)));
            committer.setupJob(context);
            if (Engine.runTasks(pairs)) {
                committer.commitJob(context);
                hasSucceeded = true;
            }
        } catch (Throwable e) {
            Engine.failJob(e);
        }
        try {
            if (!hasSucceeded && committer != null)
                committer.abortJob(context, JobStatus.State.FAILED);
        } catch (IOException e) {
            e.printStackTrace();
        }
    }

    public boolean hasSucceeded() {
        return hasSucceeded;
    }

    public <T extends AbstractCounters<?, ?>> T addCountersTo(T all) {
        for (int i = 0; i < counters.length; i += 3) {
            Counter counter = all.findCounter(counters[i], counters[i + 1]);
            counter.increment(Long.parseLong(counters[i + 2]));
        }
        return all;
    }
}
