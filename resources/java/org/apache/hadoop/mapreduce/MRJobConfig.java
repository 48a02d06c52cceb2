package org.apache.hadoop.mapreduce;

/** The names of a job's settings. */
public interface MRJobConfig {
    String ID = "mapreduce.job.id";
    String JAR = "mapreduce.job.jar";
    String JOB_NAME = "mapreduce.job.name";
    String USER_NAME = "mapreduce.job.user.name";
    String QUEUE_NAME = "mapreduce.job.queuename";
    String WORKING_DIR = "mapreduce.job.working.dir";
    String NUM_MAPS = "mapreduce.job.maps";
    String NUM_REDUCES = "mapreduce.job.reduces";
    String MAPREDUCE_JOB_USER_CLASSPATH_FIRST = "mapreduce.job.user.classpath.first";
    String COMPLETED_MAPS_FOR_REDUCE_SLOWSTART = "mapreduce.job.reduce.slowstart.completedmaps";

    String INPUT_FORMAT_CLASS_ATTR = "mapreduce.job.inputformat.class";
    String MAP_CLASS_ATTR = "mapreduce.job.map.class";
    String MAP_OUTPUT_KEY_CLASS = "mapreduce.map.output.key.class";
    String MAP_OUTPUT_VALUE_CLASS = "mapreduce.map.output.value.class";
    String PARTITIONER_CLASS_ATTR = "mapreduce.job.partitioner.class";
    String KEY_COMPARATOR = "mapreduce.job.output.key.comparator.class";
    String COMBINE_CLASS_ATTR = "mapreduce.job.combine.class";
    String COMBINER_GROUP_COMPARATOR_CLASS = "mapreduce.job.combiner.group.comparator.class";
    String GROUP_COMPARATOR_CLASS = "mapreduce.job.output.group.comparator.class";
    String REDUCE_CLASS_ATTR = "mapreduce.job.reduce.class";
    String OUTPUT_KEY_CLASS = "mapreduce.job.output.key.class";
    String OUTPUT_VALUE_CLASS = "mapreduce.job.output.value.class";
    String OUTPUT_FORMAT_CLASS_ATTR = "mapreduce.job.outputformat.class";

    String CACHE_FILES = "mapreduce.job.cache.files";
    String CACHE_ARCHIVES = "mapreduce.job.cache.archives";
    String CACHE_LOCALFILES = "mapreduce.job.cache.local.files";

    String IO_SORT_FACTOR = "mapreduce.task.io.sort.factor";
    String IO_SORT_MB = "mapreduce.task.io.sort.mb";
    String MAP_SORT_SPILL_PERCENT = "mapreduce.map.sort.spill.percent";
    String MAP_OUTPUT_COMPRESS = "mapreduce.map.output.compress";
    String MAP_OUTPUT_COMPRESS_CODEC = "mapreduce.map.output.compress.codec";

    String TASK_ID = "mapreduce.task.id";
    String TASK_ATTEMPT_ID = "mapreduce.task.attempt.id";
    String TASK_ISMAP = "mapreduce.task.ismap";
    String TASK_PARTITION = "mapreduce.task.partition";
    String TASK_OUTPUT_DIR = "mapreduce.task.output.dir";
    String TASK_TIMEOUT = "mapreduce.task.timeout";
    String MAP_INPUT_FILE = "mapreduce.map.input.file";
    String MAP_INPUT_START = "mapreduce.map.input.start";
    String MAP_INPUT_PATH = "mapreduce.map.input.length";

    String MAP_MEMORY_MB = "mapreduce.map.memory.mb";
    String MAP_JAVA_OPTS = "mapreduce.map.java.opts";
    String MAP_MAX_ATTEMPTS = "mapreduce.map.maxattempts";
    String MAP_SPECULATIVE = "mapreduce.map.speculative";
    String REDUCE_MEMORY_MB = "mapreduce.reduce.memory.mb";
    String REDUCE_JAVA_OPTS = "mapreduce.reduce.java.opts";
    String REDUCE_MAX_ATTEMPTS = "mapreduce.reduce.maxattempts";
    String REDUCE_SPECULATIVE = "mapreduce.reduce.speculative";
}
