package org.apache.hadoop.mapreduce;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

public class TaskAttemptID extends ID {
    private final TaskID task;

    public TaskAttemptID(TaskID task, int id) {
        super(id);
        this.task = task;
    }

    public TaskAttemptID(String runner, int job, TaskType type, int task, int id) {
        this(new TaskID(new JobID(runner, job), type, task), id);
    }

    public TaskAttemptID() {
        this(new TaskID(), 0);
    }

    public JobID getJobID() {
        return task.getJobID();
    }

    public TaskID getTaskID() {
        return task;
    }

    public TaskType getTaskType() {
        return task.getTaskType();
    }

    public boolean isMap() {
        return task.isMap();
    }

    @Override
    String tail() {
        return task.tail() + "_" + id;
    }

    @Override
    public String toString() {
        return "attempt" + tail();
    }

    @Override
    public int hashCode() {
        return task.hashCode() * 5 + id;
    }

    @Override
    public int compareTo(ID other) {
        int order = task.compareTo(((TaskAttemptID) other).task);
        return order != 0 ? order : id - other.id;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        super.write(out);
        task.write(out);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        super.readFields(in);
        task.readFields(in);
    }
}
