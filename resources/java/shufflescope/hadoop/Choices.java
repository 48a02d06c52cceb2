package shufflescope.hadoop;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** The classes that a driver chooses for a job, and which of Hadoop's two APIs they belong to. */
public final class Choices {
    public static final String OLD_INPUT_FORMAT = "mapred.input.format.class";
    public static final String OLD_MAPPER = "mapred.mapper.class";
    public static final String OLD_PARTITIONER = "mapred.partitioner.class";
    public static final String OLD_COMBINER = "mapred.combiner.class";
    public static final String OLD_REDUCER = "mapred.reducer.class";
    public static final String OLD_OUTPUT_FORMAT = "mapred.output.format.class";
    public static final String NEW_API_MAPS = "mapred.mapper.new-api";
    public static final String NEW_API_REDUCES = "mapred.reducer.new-api";

    /** As ConfiguredClass::Role in core/project/project_run.h. */
    private enum Role {
        INPUT_FORMAT,
        MAPPER,
        MAP_KEY,
        MAP_VALUE,
        PARTITIONER,
        SORT,
        COMBINER,
        COMBINER_GROUP,
        GROUP,
        REDUCER,
        OUTPUT_KEY,
        OUTPUT_VALUE,
        OUTPUT_FORMAT
    }

    private static final String NEW = "org.apache.hadoop.mapreduce.";
    private static final String FORMER = "org.apache.hadoop.mapred.";

    private Choices() {
    }

    public static void set(Configuration conf, String setting, Class<?> type, Class<?> required) {
        conf.setClass(setting, type, required);
        Engine.noteChoice(setting, type.getName());
    }

    /** A Job uses the new API on each side on which no class of the old one was chosen. */
    public static void preferNewApi(JobConf conf) throws IOException {
        boolean reduces = conf.getNumReduceTasks() != 0;
        conf.setBooleanIfUnset(NEW_API_MAPS, conf.get(OLD_MAPPER) == null);
        if (conf.getUseNewMapper())
            forbid(conf, "new map API", OLD_INPUT_FORMAT, OLD_MAPPER, reduces ? OLD_PARTITIONER : OLD_OUTPUT_FORMAT);
        else
            forbid(conf, "map compatibility", MRJobConfig.INPUT_FORMAT_CLASS_ATTR, MRJobConfig.MAP_CLASS_ATTR,
                    reduces ? MRJobConfig.PARTITIONER_CLASS_ATTR : MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR);
        if (!reduces)
            return;
        conf.setBooleanIfUnset(NEW_API_REDUCES, conf.get(OLD_REDUCER) == null);
        if (conf.getUseNewReducer())
            forbid(conf, "new reduce API", OLD_OUTPUT_FORMAT, OLD_REDUCER);
        else
            forbid(conf, "reduce compatibility", MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR, MRJobConfig.REDUCE_CLASS_ATTR);
    }

    private static void forbid(JobConf conf, String mode, String... settings) throws IOException {
        for (String setting : settings) {
            if (conf.get(setting) != null)
                throw new IOException(setting + " is incompatible with " + mode + " mode.");
        }
    }

    static boolean writesByNewApi(JobConf conf) {
        return conf.getNumReduceTasks() == 0 ? conf.getUseNewMapper() : conf.getUseNewReducer();
    }

    static String mapperOf(JobConf conf) {
        return conf.getUseNewMapper() ? conf.get(MRJobConfig.MAP_CLASS_ATTR, NEW + "Mapper")
                                      : conf.get(OLD_MAPPER, FORMER + "lib.IdentityMapper");
    }

    /** Tells the engine of every class, by name only: one that is missing must fail where it does on Hadoop. */
    static void report(JobConf conf) {
        boolean isNew = conf.getUseNewMapper();
        if (conf.get(Inputs.FORMATS) != null)
            reportInputs(conf, Role.INPUT_FORMAT, Inputs.FORMATS);
        else if (isNew)
            report(conf, Role.INPUT_FORMAT, MRJobConfig.INPUT_FORMAT_CLASS_ATTR, NEW + "lib.input.TextInputFormat");
        else
            report(conf, Role.INPUT_FORMAT, OLD_INPUT_FORMAT, FORMER + "TextInputFormat");

        if (mapperOf(conf).endsWith(".DelegatingMapper"))
            reportInputs(conf, Role.MAPPER, Inputs.MAPPERS);
        else if (!reportChain(conf, Role.MAPPER, Chain.OF_MAP))
            report(conf, Role.MAPPER, isNew ? MRJobConfig.MAP_CLASS_ATTR : OLD_MAPPER, mapperOf(conf));

        String key = conf.get(MRJobConfig.OUTPUT_KEY_CLASS, "org.apache.hadoop.io.LongWritable");
        String value = conf.get(MRJobConfig.OUTPUT_VALUE_CLASS, "org.apache.hadoop.io.Text");
        report(conf, Role.MAP_KEY, MRJobConfig.MAP_OUTPUT_KEY_CLASS, key);
        report(conf, Role.MAP_VALUE, MRJobConfig.MAP_OUTPUT_VALUE_CLASS, value);
        if (conf.getNumReduceTasks() != 0)
            reportShuffle(conf);
        report(conf, Role.OUTPUT_KEY, MRJobConfig.OUTPUT_KEY_CLASS, key);
        report(conf, Role.OUTPUT_VALUE, MRJobConfig.OUTPUT_VALUE_CLASS, value);
        if (writesByNewApi(conf))
            report(conf, Role.OUTPUT_FORMAT, MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR, NEW + "lib.output.TextOutputFormat");
        else
            report(conf, Role.OUTPUT_FORMAT, OLD_OUTPUT_FORMAT, FORMER + "TextOutputFormat");
    }

    private static void reportShuffle(JobConf conf) {
        if (conf.getUseNewMapper())
            report(conf, Role.PARTITIONER, MRJobConfig.PARTITIONER_CLASS_ATTR, NEW + "lib.partition.HashPartitioner");
        else
            report(conf, Role.PARTITIONER, OLD_PARTITIONER, FORMER + "lib.HashPartitioner");
        report(conf, Role.SORT, MRJobConfig.KEY_COMPARATOR, null);
        report(conf, Role.COMBINER, conf.get(OLD_COMBINER) != null ? OLD_COMBINER : MRJobConfig.COMBINE_CLASS_ATTR,
                null);
        report(conf, Role.COMBINER_GROUP, MRJobConfig.COMBINER_GROUP_COMPARATOR_CLASS, null);
        report(conf, Role.GROUP, MRJobConfig.GROUP_COMPARATOR_CLASS, null);
        if (reportChain(conf, Role.REDUCER, Chain.OF_REDUCE))
            return;
        if (conf.getUseNewReducer())
            report(conf, Role.REDUCER, MRJobConfig.REDUCE_CLASS_ATTR, NEW + "Reducer");
        else
            report(conf, Role.REDUCER, OLD_REDUCER, FORMER + "lib.IdentityReducer");
    }

    private static void report(JobConf conf, Role role, String setting, String otherwise) {
        String name = conf.get(setting);
        if (name != null)
            Engine.addClass(role.ordinal(), setting, name.trim());
        else if (otherwise != null)
            Engine.addClass(role.ordinal(), "", otherwise);
    }

    private static void reportInputs(JobConf conf, Role role, String list) {
        for (Class<?> type : Inputs.read(conf, list).values())
            Engine.addClass(role.ordinal(), list, type.getName());
    }

    private static boolean reportChain(JobConf conf, Role role, String name) {
        if (conf.get(name + ".size") == null)
            return false;
        Chain chain = new Chain(conf, name);
        for (int link = 0; link < chain.length(); link++)
            Engine.addClass(role.ordinal(), name, chain.classOf(link, "class").getName());
        return true;
    }
}
