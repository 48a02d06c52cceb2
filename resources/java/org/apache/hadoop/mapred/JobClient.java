package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import shufflescope.hadoop.Submission;

/** There is one thread, so a job has ended when it has been submitted. */
public class JobClient implements AutoCloseable {
    public JobClient() {
    }

    public JobClient(Configuration conf) throws IOException {
    }

    public static RunningJob runJob(JobConf conf) throws IOException {
        RunningJob job = new JobClient().submitJob(conf);
        if (!job.isSuccessful())
            throw new IOException("Job failed!");
        return job;
    }

    public RunningJob submitJob(JobConf conf) throws IOException {
        JobConf copy = new JobConf(conf);
        try {
            return new Ended(copy, Submission.run(copy));
        } catch (InterruptedException | ClassNotFoundException e) {
            throw new IOException(e);
        }
    }

    public boolean monitorAndPrintJob(JobConf conf, RunningJob job) throws IOException, InterruptedException {
        return job.isSuccessful();
    }

    public void setConf(Configuration conf) {
    }

    @Override
    public void close() throws IOException {
    }

    private static final class Ended implements RunningJob {
        private final JobConf conf;
        private final Submission submission;

        Ended(JobConf conf, Submission submission) {
            this.conf = conf;
            this.submission = submission;
        }

        @Override
        public Configuration getConfiguration() {
            return conf;
        }

        @Override
        public JobID getID() {
            return new JobID(submission.id.getJtIdentifier(), submission.id.getId());
        }

        @Override
        public String getJobID() {
            return submission.id.toString();
        }

        @Override
        public String getJobName() {
            return conf.getJobName();
        }

        @Override
        public float mapProgress() {
            return isSuccessful() ? 1 : 0;
        }

        @Override
        public float reduceProgress() {
            return conf.getNumReduceTasks() > 0 ? mapProgress() : 0;
        }

        @Override
        public boolean isComplete() {
            return true;
        }

        @Override
        public boolean isSuccessful() {
            return submission.hasSucceeded();
        }

        @Override
        public void waitForCompletion() {
        }

        @Override
        public void killJob() {
        }

        @Override
        public Counters getCounters() {
            return submission.addCountersTo(new Counters());
        }
    }
}
