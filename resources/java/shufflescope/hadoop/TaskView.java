package shufflescope.hadoop;

import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** All of a mapper's or a reducer's Context that follows from the running task. */
interface TaskView extends JobView, TaskInputOutputContext<Object, Object, Object, Object> {
    Task task();

    @Override
    default JobID getJobID() {
        return task().id.getJobID();
    }

    @Override
    default TaskAttemptID getTaskAttemptID() {
        return task().id;
    }

    @Override
    default void setStatus(String status) {
        task().setStatus(status);
    }

    @Override
    default String getStatus() {
        return task().status;
    }

    @Override
    default float getProgress() {
        return task().getProgress();
    }

    @Override
    default void progress() {
    }

    @Override
    default Counter getCounter(Enum<?> name) {
        return task().counters.findCounter(name);
    }

    @Override
    default Counter getCounter(String group, String name) {
        return task().counters.findCounter(group, name);
    }

    @Override
    default OutputCommitter getOutputCommitter() {
        return task().committer;
    }
}
