package org.apache.hadoop.mapred;

import java.io.IOException;

public interface InputFormat<K, V> {
    InputSplit[] getSplits(JobConf job, int wanted) throws IOException;
    RecordReader<K, V> getRecordReader(InputSplit split, JobConf job, Reporter reporter) throws IOException;
}
