package org.apache.hadoop.mapreduce.lib.jobcontrol;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import shufflescope.files.Disk;

/** A job that waits for others. */
public class ControlledJob {
    public enum State { SUCCESS, WAITING, RUNNING, READY, FAILED, DEPENDENT_FAILED }

    public static final String CREATE_DIR = "mapreduce.jobcontrol.createdir.ifnotexist";
    private Job job;
    private List<ControlledJob> awaited;
    private State state = State.WAITING;
    private String id = "unassigned";
    private String message = "just initialized";

    public ControlledJob(Job job, List<ControlledJob> awaited) throws IOException {
        this.job = job;
        this.awaited = awaited;
    }

    public ControlledJob(Configuration conf) throws IOException {
        this(Job.getInstance(conf), null);
    }

    public Job getJob() {
        return job;
    }

    public void setJob(Job job) {
        this.job = job;
    }

    public String getJobName() {
        return job.getJobName();
    }

    public void setJobName(String name) {
        job.setJobName(name);
    }

    public String getJobID() {
        return id;
    }

    public void setJobID(String id) {
        this.id = id;
    }

    public JobID getMapredJobId() {
        return job.getJobID();
    }

    public State getJobState() {
        return state;
    }

    protected void setJobState(State state) {
        this.state = state;
    }

    public String getMessage() {
        return message;
    }

    public void setMessage(String message) {
        this.message = message;
    }

    public List<ControlledJob> getDependentJobs() {
        return awaited;
    }

    public boolean isReady() {
        return state == State.READY;
    }

    public boolean isCompleted() {
        return state == State.SUCCESS || state == State.FAILED || state == State.DEPENDENT_FAILED;
    }

    public boolean addDependingJob(ControlledJob other) {
        if (state != State.WAITING)
            return false;
        if (awaited == null)
            awaited = new ArrayList<>();
        return awaited.add(other);
    }

    /** Moves on by one state, if it can. A job that was submitted is seen to have ended only on the next call. */
    void advance() {
        if (state == State.RUNNING) {
            try {
                state = job.isSuccessful() ? State.SUCCESS : State.FAILED;
            } catch (IOException e) {
                state = State.FAILED;
            }
            if (state == State.FAILED)
                message = "Job failed!";
        }
        for (int i = 0; state == State.WAITING; i++) {
            if (awaited == null || i == awaited.size())
                state = State.READY;
            else if (!awaited.get(i).isCompleted())
                return;
            else if (awaited.get(i).state != State.SUCCESS) {
                state = State.DEPENDENT_FAILED;
                message = "depending job " + i + " with jobID " + awaited.get(i).id + " failed. "
                        + awaited.get(i).message;
            }
        }
        if (state == State.READY)
            submit();
    }

    protected void submit() {
        try {
            if (job.getConfiguration().getBoolean(CREATE_DIR, false)) {
                for (Path input : FileInputFormat.getInputPaths(job))
                    Disk.makeFolders(input.toString());
            }
            job.submit();
            state = State.RUNNING;
        } catch (Exception e) {
            state = State.FAILED;
            message = e.toString();
            e.printStackTrace();
        }
    }

    @Override
    public String toString() {
        String text = "job name:\t" + getJobName() + "\njob id:\t" + id + "\njob state:\t" + state
                + "\njob mapred id:\t" + job.getJobID() + "\njob message:\t" + message + "\n";
        if (awaited == null || awaited.isEmpty())
            return text + "job has no depending job:\t\n";
        text += "job has " + awaited.size() + " dependeng jobs:\n";
        for (int i = 0; i < awaited.size(); i++)
            text += "\t depending job " + i + ":\t" + awaited.get(i).getJobName() + "\n";
        return text;
    }
}
