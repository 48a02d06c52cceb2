package shufflescope.hadoop;

import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.util.ReflectionUtils;

final class ReduceTask extends Task {
    ReduceTask(JobConf conf, int number, boolean isWatched) {
        super(conf, TaskType.REDUCE, number, isWatched);
    }

    @Override
    public void run() throws Exception {
        RawComparator order = comparator(GROUP);
        Counter groups = getCounter(TaskCounter.REDUCE_INPUT_GROUPS);
        Counter records = getCounter(TaskCounter.REDUCE_INPUT_RECORDS);
        Output output = new Output(this, TaskCounter.REDUCE_OUTPUT_RECORDS);
        if (conf.getUseNewReducer()) {
            Reducer reducer = ReflectionUtils.newInstance(context.getReducerClass(), conf);
            reducer.run(ReducerContext.of(this, conf, new Groups(new Wire(conf), groups, records), output));
        } else
            ((OldGroups) order).reduce(conf.getReducerClass(), groups, records, output);
        output.close();
    }
}
