package org.apache.hadoop.mapreduce;

import org.apache.hadoop.util.Progressable;

public interface TaskAttemptContext extends JobContext, Progressable {
    TaskAttemptID getTaskAttemptID();
    void setStatus(String status);
    String getStatus();
    float getProgress();
    Counter getCounter(Enum<?> name);
    Counter getCounter(String group, String name);
}
