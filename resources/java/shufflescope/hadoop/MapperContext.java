package shufflescope.hadoop;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Mapper;

/** Makes a mapper's Context, which is an inner class and so needs some Mapper around it. */
final class MapperContext extends Mapper<Object, Object, Object, Object> {
    static Mapper.Context of(Task task, JobConf conf, MapSource source, Sink sink) {
        return new MapperContext().bind(task, conf, source, sink);
    }

    private Context bind(Task task, JobConf conf, MapSource source, Sink sink) {
        return new Bound(task, conf, source, sink);
    }

    private final class Bound extends Context implements TaskView {
        private final Task task;
        private final JobConf conf;
        private final MapSource source;
        private final Sink sink;

        Bound(Task task, JobConf conf, MapSource source, Sink sink) {
            this.task = task;
            this.conf = conf;
            this.source = source;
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
        public InputSplit getInputSplit() {
            return source.getInputSplit();
        }

        @Override
        public boolean nextKeyValue() throws IOException, InterruptedException {
            return source.nextKeyValue();
        }

        @Override
        public Object getCurrentKey() throws IOException, InterruptedException {
            return source.getCurrentKey();
        }

        @Override
        public Object getCurrentValue() throws IOException, InterruptedException {
            return source.getCurrentValue();
        }

        @Override
        public void write(Object key, Object value) throws IOException, InterruptedException {
            sink.write(key, value);
        }
    }
}
