package org.apache.hadoop.mapred;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapred.lib.HashPartitioner;
import org.apache.hadoop.mapred.lib.IdentityMapper;
import org.apache.hadoop.mapred.lib.IdentityReducer;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.ReflectionUtils;
import shufflescope.files.Disk;
import shufflescope.hadoop.Choices;

/** A job's settings. The old API's drivers use it directly, and a Job of the new API keeps one. */
public class JobConf extends Configuration {
    public static final String DEFAULT_QUEUE_NAME = "default";
    private static final String MAP_RUNNER = "mapred.map.runner.class";

    public JobConf() {
    }

    public JobConf(boolean hasDefaults) {
        super(hasDefaults);
    }

    public JobConf(Class classInJar) {
    }

    public JobConf(Configuration conf) {
        super(conf);
    }

    public JobConf(Configuration conf, Class classInJar) {
        super(conf);
    }

    public JobConf(Path xml) {
        addResource(xml);
    }

    public JobConf(String xml) {
        this(new Path(xml));
    }

    public String getJobName() {
        return get(MRJobConfig.JOB_NAME, "");
    }

    public void setJobName(String name) {
        set(MRJobConfig.JOB_NAME, name);
    }

    public int getNumMapTasks() {
        return getInt(MRJobConfig.NUM_MAPS, 1);
    }

    public void setNumMapTasks(int count) {
        setInt(MRJobConfig.NUM_MAPS, count);
    }

    public int getNumReduceTasks() {
        return getInt(MRJobConfig.NUM_REDUCES, 1);
    }

    public void setNumReduceTasks(int count) {
        setInt(MRJobConfig.NUM_REDUCES, count);
    }

    public Path getWorkingDirectory() {
        return new Path(get(MRJobConfig.WORKING_DIR, "hdfs://localhost" + Disk.HOME));
    }

    public void setWorkingDirectory(Path folder) {
        set(MRJobConfig.WORKING_DIR, new Path(getWorkingDirectory(), folder).toString());
    }

    public boolean getUseNewMapper() {
        return getBoolean(Choices.NEW_API_MAPS, false);
    }

    public void setUseNewMapper(boolean isNew) {
        setBoolean(Choices.NEW_API_MAPS, isNew);
    }

    public boolean getUseNewReducer() {
        return getBoolean(Choices.NEW_API_REDUCES, false);
    }

    public void setUseNewReducer(boolean isNew) {
        setBoolean(Choices.NEW_API_REDUCES, isNew);
    }

    public Class<?> getOutputKeyClass() {
        return getClass(MRJobConfig.OUTPUT_KEY_CLASS, LongWritable.class);
    }

    public void setOutputKeyClass(Class<?> type) {
        Choices.set(this, MRJobConfig.OUTPUT_KEY_CLASS, type, Object.class);
    }

    public Class<?> getOutputValueClass() {
        return getClass(MRJobConfig.OUTPUT_VALUE_CLASS, Text.class);
    }

    public void setOutputValueClass(Class<?> type) {
        Choices.set(this, MRJobConfig.OUTPUT_VALUE_CLASS, type, Object.class);
    }

    /** Unless they are set, the map's classes are those of the job's output. */
    public Class<?> getMapOutputKeyClass() {
        return getClass(MRJobConfig.MAP_OUTPUT_KEY_CLASS, getOutputKeyClass());
    }

    public void setMapOutputKeyClass(Class<?> type) {
        Choices.set(this, MRJobConfig.MAP_OUTPUT_KEY_CLASS, type, Object.class);
    }

    public Class<?> getMapOutputValueClass() {
        return getClass(MRJobConfig.MAP_OUTPUT_VALUE_CLASS, getOutputValueClass());
    }

    public void setMapOutputValueClass(Class<?> type) {
        Choices.set(this, MRJobConfig.MAP_OUTPUT_VALUE_CLASS, type, Object.class);
    }

    /** Without a comparator of the job's, the key's class is asked for one. */
    public RawComparator getOutputKeyComparator() {
        Class<? extends RawComparator> type = getClass(MRJobConfig.KEY_COMPARATOR, null, RawComparator.class);
        if (type != null)
            return ReflectionUtils.newInstance(type, this);
        return WritableComparator.get(getMapOutputKeyClass().asSubclass(WritableComparable.class), this);
    }

    public void setOutputKeyComparatorClass(Class<? extends RawComparator> type) {
        Choices.set(this, MRJobConfig.KEY_COMPARATOR, type, RawComparator.class);
    }

    public RawComparator getOutputValueGroupingComparator() {
        return comparatorOrSort(MRJobConfig.GROUP_COMPARATOR_CLASS);
    }

    public void setOutputValueGroupingComparator(Class<? extends RawComparator> type) {
        Choices.set(this, MRJobConfig.GROUP_COMPARATOR_CLASS, type, RawComparator.class);
    }

    public RawComparator getCombinerKeyGroupingComparator() {
        return comparatorOrSort(MRJobConfig.COMBINER_GROUP_COMPARATOR_CLASS);
    }

    public void setCombinerKeyGroupingComparator(Class<? extends RawComparator> type) {
        Choices.set(this, MRJobConfig.COMBINER_GROUP_COMPARATOR_CLASS, type, RawComparator.class);
    }

    private RawComparator comparatorOrSort(String setting) {
        Class<? extends RawComparator> type = getClass(setting, null, RawComparator.class);
        return type == null ? getOutputKeyComparator() : ReflectionUtils.newInstance(type, this);
    }

    // The classes of the old API.
    public InputFormat getInputFormat() {
        return ReflectionUtils.newInstance(
                getClass(Choices.OLD_INPUT_FORMAT, TextInputFormat.class, InputFormat.class), this);
    }

    public void setInputFormat(Class<? extends InputFormat> type) {
        Choices.set(this, Choices.OLD_INPUT_FORMAT, type, InputFormat.class);
    }

    public Class<? extends Mapper> getMapperClass() {
        return getClass(Choices.OLD_MAPPER, IdentityMapper.class, Mapper.class);
    }

    public void setMapperClass(Class<? extends Mapper> type) {
        Choices.set(this, Choices.OLD_MAPPER, type, Mapper.class);
    }

    public Class<? extends MapRunnable> getMapRunnerClass() {
        return getClass(MAP_RUNNER, MapRunner.class, MapRunnable.class);
    }

    public void setMapRunnerClass(Class<? extends MapRunnable> type) {
        setClass(MAP_RUNNER, type, MapRunnable.class);
    }

    public Class<? extends Partitioner> getPartitionerClass() {
        return getClass(Choices.OLD_PARTITIONER, HashPartitioner.class, Partitioner.class);
    }

    public void setPartitionerClass(Class<? extends Partitioner> type) {
        Choices.set(this, Choices.OLD_PARTITIONER, type, Partitioner.class);
    }

    public Class<? extends Reducer> getCombinerClass() {
        return getClass(Choices.OLD_COMBINER, null, Reducer.class);
    }

    public void setCombinerClass(Class<? extends Reducer> type) {
        Choices.set(this, Choices.OLD_COMBINER, type, Reducer.class);
    }

    public Class<? extends Reducer> getReducerClass() {
        return getClass(Choices.OLD_REDUCER, IdentityReducer.class, Reducer.class);
    }

    public void setReducerClass(Class<? extends Reducer> type) {
        Choices.set(this, Choices.OLD_REDUCER, type, Reducer.class);
    }

    public OutputFormat getOutputFormat() {
        return ReflectionUtils.newInstance(
                getClass(Choices.OLD_OUTPUT_FORMAT, TextOutputFormat.class, OutputFormat.class), this);
    }

    public void setOutputFormat(Class<? extends OutputFormat> type) {
        Choices.set(this, Choices.OLD_OUTPUT_FORMAT, type, OutputFormat.class);
    }

    // These matter only on a cluster.
    public String getJar() {
        return get(MRJobConfig.JAR);
    }

    public void setJar(String jar) {
        set(MRJobConfig.JAR, jar);
    }

    public void setJarByClass(Class classInJar) {
    }

    public String getUser() {
        return get(MRJobConfig.USER_NAME);
    }

    public void setUser(String user) {
        set(MRJobConfig.USER_NAME, user);
    }

    public String getQueueName() {
        return get(MRJobConfig.QUEUE_NAME, DEFAULT_QUEUE_NAME);
    }

    public void setQueueName(String name) {
        set(MRJobConfig.QUEUE_NAME, name);
    }

    public boolean getCompressMapOutput() {
        return getBoolean(MRJobConfig.MAP_OUTPUT_COMPRESS, false);
    }

    public void setCompressMapOutput(boolean compresses) {
        setBoolean(MRJobConfig.MAP_OUTPUT_COMPRESS, compresses);
    }

    public void setMapOutputCompressorClass(Class<? extends CompressionCodec> type) {
        setCompressMapOutput(true);
        setClass(MRJobConfig.MAP_OUTPUT_COMPRESS_CODEC, type, CompressionCodec.class);
    }

    public void setSpeculativeExecution(boolean isOn) {
        setMapSpeculativeExecution(isOn);
        setReduceSpeculativeExecution(isOn);
    }

    public void setMapSpeculativeExecution(boolean isOn) {
        setBoolean(MRJobConfig.MAP_SPECULATIVE, isOn);
    }

    public void setReduceSpeculativeExecution(boolean isOn) {
        setBoolean(MRJobConfig.REDUCE_SPECULATIVE, isOn);
    }

    public int getMaxMapAttempts() {
        return getInt(MRJobConfig.MAP_MAX_ATTEMPTS, 4);
    }

    public void setMaxMapAttempts(int count) {
        setInt(MRJobConfig.MAP_MAX_ATTEMPTS, count);
    }

    public int getMaxReduceAttempts() {
        return getInt(MRJobConfig.REDUCE_MAX_ATTEMPTS, 4);
    }

    public void setMaxReduceAttempts(int count) {
        setInt(MRJobConfig.REDUCE_MAX_ATTEMPTS, count);
    }

    public void setMemoryForMapTask(long megabytes) {
        setLong(MRJobConfig.MAP_MEMORY_MB, megabytes);
    }

    public void setMemoryForReduceTask(long megabytes) {
        setLong(MRJobConfig.REDUCE_MEMORY_MB, megabytes);
    }
}
