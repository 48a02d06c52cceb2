package shufflescope.hadoop;

import java.io.IOException;
import org.apache.hadoop.mapreduce.InputSplit;

/** Where a mapper of the new API gets its records. */
interface MapSource {
    boolean nextKeyValue() throws IOException, InterruptedException;
    Object getCurrentKey() throws IOException, InterruptedException;
    Object getCurrentValue() throws IOException, InterruptedException;
    InputSplit getInputSplit();
}
