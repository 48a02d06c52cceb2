package org.apache.hadoop.mapred;

import java.io.IOException;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** Pauses before each row, so that a spill is over before the map has filled the ring again. */
public class SlowRows extends OneMapPerFile {
  private static final long PAUSE_NANOSECONDS = 200_000_000;

  @Override
  public org.apache.hadoop.mapreduce.RecordReader<LongWritable, Text> createRecordReader(
      org.apache.hadoop.mapreduce.InputSplit split, org.apache.hadoop.mapreduce.TaskAttemptContext context) {
    return new org.apache.hadoop.mapreduce.lib.input.LineRecordReader() {
      @Override
      public boolean nextKeyValue() throws IOException {
        LockSupport.parkNanos(PAUSE_NANOSECONDS);
        return super.nextKeyValue();
      }
    };
  }
}
