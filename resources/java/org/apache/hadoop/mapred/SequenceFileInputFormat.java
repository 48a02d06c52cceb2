package org.apache.hadoop.mapred;

import java.io.IOException;
import org.apache.hadoop.io.SequenceFile;

public class SequenceFileInputFormat<K, V> extends FileInputFormat<K, V> {
    public SequenceFileInputFormat() {
        setMinSplitSize(SequenceFile.SYNC_INTERVAL);
    }

    @Override
    public RecordReader<K, V> getRecordReader(InputSplit split, JobConf job, Reporter reporter) throws IOException {
        return new SequenceFileRecordReader<K, V>(job, (FileSplit) split);
    }
}
