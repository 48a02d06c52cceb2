package shufflescope.hadoop;

import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.MapperSteps;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.util.ReflectionUtils;
import shufflescope.runtime.Host;

/**
 * The links of a ChainMapper or a ChainReducer, as the job's settings hold them. Hadoop gives each link a thread. Here
 * the first link runs, and each record that a link writes is copied and mapped by the next at once.
 */
public final class Chain {
    public static final String OF_MAP = "mapreduce.chain.mapper";
    public static final String OF_REDUCE = "mapreduce.chain.reducer";

    private final Configuration conf;
    private final String name;

    public Chain(Configuration conf, String name) {
        this.conf = conf;
        this.name = name;
    }

    public int length() {
        return conf.getInt(name + ".size", 0);
    }

    String setting(int link, String part) {
        return name + "." + link + "." + part;
    }

    Class<?> classOf(int link, String part) {
        return conf.getClass(setting(link, part), null);
    }

    public void add(Class<?> type, Class<?> inputKey, Class<?> inputValue, Class<?> outputKey, Class<?> outputValue,
            Configuration own) {
        int link = length();
        requireFit(link, "key", inputKey);
        requireFit(link, "value", inputValue);
        conf.setInt(name + ".size", link + 1);
        conf.set(setting(link, "class"), type.getName());
        conf.set(setting(link, "key"), outputKey.getName());
        conf.set(setting(link, "value"), outputValue.getName());
        // Without settings of its own a link gets the defaults, and they too win over the job's settings.
        for (Map.Entry<String, String> entry : own == null ? new Configuration() : own)
            conf.set(setting(link, "own." + entry.getKey()), entry.getValue());
        Engine.noteChoice(name, type.getName());
    }

    private void requireFit(int link, String part, Class<?> input) {
        if (link == 0 || input.isAssignableFrom(classOf(link - 1, part)))
            return;
        throw new IllegalArgumentException(link == 1 && name.equals(OF_REDUCE)
                        ? "The Reducer output " + part + " class does not match the Mapper input " + part + " class"
                        : "The specified Mapper input " + part + " class does not match the previous Mapper's output "
                                + part + " class.");
    }

    JobConf settingsOf(int link) {
        JobConf settings = new JobConf(conf);
        String prefix = setting(link, "own.");
        for (Map.Entry<String, String> entry : conf) {
            if (entry.getKey().startsWith(prefix))
                settings.set(entry.getKey().substring(prefix.length()), entry.getValue());
        }
        return settings;
    }

    public void run(TaskInputOutputContext context) throws IOException, InterruptedException {
        if (length() == 0)
            return;
        Task task = Task.current();
        Sink sink = new Sink() {
            @Override
            public void write(Object key, Object value) throws IOException, InterruptedException {
                context.write(key, value);
            }
        };
        Link[] links = new Link[length()];
        for (int i = length() - 1; i > 0; i--)
            sink = links[i] = new Link(i, task, sink);
        for (int i = length() - 1; i > 0; i--)
            MapperSteps.setup(links[i].mapper, links[i].context);
        JobConf settings = settingsOf(0);
        Object first = ReflectionUtils.newInstance(classOf(0, "class"), settings);
        if (name.equals(OF_MAP))
            ((Mapper) first).run(MapperContext.of(task, settings, (MapSource) task, sink));
        else
            ((Reducer) first).run(ReducerContext.of(task, settings, ReducerContext.groupsOf(context), sink));
        for (int i = 1; i < length(); i++)
            MapperSteps.cleanup(links[i].mapper, links[i].context);
    }

    /** A mapper after the first link. */
    private final class Link extends Sink implements MapSource {
        final Mapper mapper;
        final Mapper.Context context;
        private final Class<?> keyClass;
        private final Class<?> valueClass;
        private Object key;
        private Object value;

        Link(int link, Task task, Sink next) {
            JobConf settings = settingsOf(link);
            mapper = (Mapper) ReflectionUtils.newInstance(classOf(link, "class"), settings);
            context = MapperContext.of(task, settings, this, next);
            keyClass = classOf(link - 1, "key");
            valueClass = classOf(link - 1, "value");
            if (Engine.overrides(mapper.getClass().getName(), "run"))
                Host.refuse(mapper.getClass().getName() + ".run (ChainMapper)");
        }

        @Override
        public void write(Object writtenKey, Object writtenValue) throws IOException, InterruptedException {
            key = ReflectionUtils.copy(conf, writtenKey, ReflectionUtils.newInstance(keyClass, conf));
            value = ReflectionUtils.copy(conf, writtenValue, ReflectionUtils.newInstance(valueClass, conf));
            MapperSteps.map(mapper, key, value, context);
        }

        @Override
        public boolean nextKeyValue() {
            Host.refuse("Context.nextKeyValue (ChainMapper)");
            return false;
        }

        @Override
        public Object getCurrentKey() {
            return key;
        }

        @Override
        public Object getCurrentValue() {
            return value;
        }

        @Override
        public InputSplit getInputSplit() {
            return name.equals(OF_MAP) ? ((MapSource) Task.current()).getInputSplit() : null;
        }
    }
}
