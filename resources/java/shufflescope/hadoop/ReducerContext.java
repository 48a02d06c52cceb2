package shufflescope.hadoop;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Reducer;

/** Makes a reducer's Context, as MapperContext does a mapper's. */
final class ReducerContext extends Reducer<Object, Object, Object, Object> {
    static Reducer.Context of(Task task, JobConf conf, Groups groups, Sink sink) {
        return new ReducerContext().bind(task, conf, groups, sink);
    }

    static Groups groupsOf(Object context) {
        return ((Bound) context).groups;
    }

    private Context bind(Task task, JobConf conf, Groups groups, Sink sink) {
        return new Bound(task, conf, groups, sink);
    }

    private final class Bound extends Context implements TaskView {
        private final Task task;
        private final JobConf conf;
        private final Groups groups;
        private final Sink sink;

        Bound(Task task, JobConf conf, Groups groups, Sink sink) {
            this.task = task;
            this.conf = conf;
            this.groups = groups;
            this.sink = sink;
        }

        @Override
        public Task task() {
            return task;
        }

        @Override
        public Configuration getConfiguration() {
            return conf;
        }

        @Override
        public boolean nextKey() throws IOException {
            return groups.nextKey();
        }

        @Override
        public boolean nextKeyValue() throws IOException {
            return groups.nextRecord();
        }

        @Override
        public Object getCurrentKey() {
            return groups.key;
        }

        @Override
        public Object getCurrentValue() {
            return groups.value;
        }

        @Override
        public Iterable<Object> getValues() {
            return groups;
        }

        @Override
        public void write(Object key, Object value) throws IOException, InterruptedException {
            sink.write(key, value);
        }
    }
}
