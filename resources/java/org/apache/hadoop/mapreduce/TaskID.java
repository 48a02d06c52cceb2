package org.apache.hadoop.mapreduce;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Text;

public class TaskID extends ID {
    private final JobID job;
    private TaskType type;

    public TaskID(JobID job, TaskType type, int id) {
        super(id);
        this.job = job;
        this.type = type;
    }

    public TaskID() {
        this(new JobID(), TaskType.REDUCE, 0);
    }

    public JobID getJobID() {
        return job;
    }

    public TaskType getTaskType() {
        return type;
    }

    public boolean isMap() {
        return type == TaskType.MAP;
    }

    public static char getRepresentingCharacter(TaskType type) {
        return "mrsct".charAt(type.ordinal());
    }

    @Override
    String tail() {
        return job.tail() + "_" + getRepresentingCharacter(type) + "_" + padded(id, 6);
    }

    @Override
    public String toString() {
        return "task" + tail();
    }

    @Override
    public int hashCode() {
        return job.hashCode() * 524287 + id;
    }

    @Override
    public int compareTo(ID other) {
        TaskID task = (TaskID) other;
        int order = job.compareTo(task.job);
        return order != 0 ? order : type != task.type ? type.compareTo(task.type) : id - task.id;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        super.write(out);
        job.write(out);
        Text.writeString(out, type.name());
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        super.readFields(in);
        job.readFields(in);
        type = TaskType.valueOf(Text.readString(in));
    }
}
