package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

public class CombineTextInputFormat extends CombineFileInputFormat<LongWritable, Text> {
    /** Public, since reflection sees nothing else of the library. */
    public static final class PartReader extends CombineFileRecordReaderWrapper<LongWritable, Text> {
        public PartReader(CombineFileSplit split, TaskAttemptContext context, Integer index)
                throws IOException, InterruptedException {
            super(new TextInputFormat(), split, context, index);
        }
    }

    @Override
    public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException {
        return new CombineFileRecordReader<LongWritable, Text>((CombineFileSplit) split, context, PartReader.class);
    }
}
