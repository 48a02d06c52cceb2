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

        /** The source again, if it is the task itself. It may then have a line at hand, which saves some calls. */
        private final NewMapTask direct;

        Bound(Task task, JobConf conf, MapSource source, Sink sink) {
            this.task = task;
            this.conf = conf;
            this.source = source;
            this.sink = sink;
            direct = source instanceof NewMapTask ? (NewMapTask) source : null;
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
            if (direct != null && Engine.takeBufferedLine(direct))
                return true;
            return source.nextKeyValue();
        }

        @Override
        public Object getCurrentKey() throws IOException, InterruptedException {
            if (direct != null && direct.line != null)
                return direct.offset;
            return source.getCurrentKey();
        }

        @Override
        public Object getCurrentValue() throws IOException, InterruptedException {
            if (direct != null && direct.line != null)
                return direct.line;
            return source.getCurrentValue();
        }

        @Override
        public void write(Object key, Object value) throws IOException, InterruptedException {
            sink.write(key, value);
        }
    }
}
