package org.apache.hadoop.conf;

import java.util.HashMap;
import java.util.Map;

/** The defaults and the old names of those settings that change what a job does, or that programs often read. */
final class Settings {
    static final Map<String, String> DEFAULTS = new HashMap<>();
    private static final Map<String, String> RENAMED = new HashMap<>();

    static {
        DEFAULTS.put("fs.defaultFS", "hdfs://localhost/");
        DEFAULTS.put("hadoop.tmp.dir", "/tmp/hadoop-${user.name}");
        DEFAULTS.put("io.file.buffer.size", "4096");
        DEFAULTS.put("io.seqfile.compress.blocksize", "1000000");
        DEFAULTS.put("mapreduce.framework.name", "local");
        DEFAULTS.put("mapreduce.input.fileinputformat.split.minsize", "0");
        DEFAULTS.put("mapreduce.input.lineinputformat.linespermap", "1");
        DEFAULTS.put("mapreduce.job.maps", "2");
        DEFAULTS.put("mapreduce.job.queuename", "default");
        DEFAULTS.put("mapreduce.job.reduces", "1");
        DEFAULTS.put("mapreduce.map.output.compress", "false");
        DEFAULTS.put("mapreduce.map.output.compress.codec", "org.apache.hadoop.io.compress.DefaultCodec");
        DEFAULTS.put("mapreduce.map.sort.spill.percent", "0.80");
        DEFAULTS.put("mapreduce.output.fileoutputformat.compress", "false");
        DEFAULTS.put("mapreduce.output.fileoutputformat.compress.codec", "org.apache.hadoop.io.compress.DefaultCodec");
        DEFAULTS.put("mapreduce.output.fileoutputformat.compress.type", "RECORD");
        DEFAULTS.put("mapreduce.task.io.sort.factor", "10");
        DEFAULTS.put("mapreduce.task.io.sort.mb", "100");
        DEFAULTS.put("mapreduce.task.timeout", "600000");

        RENAMED.put("fs.default.name", "fs.defaultFS");
        RENAMED.put("io.sort.factor", "mapreduce.task.io.sort.factor");
        RENAMED.put("io.sort.mb", "mapreduce.task.io.sort.mb");
        RENAMED.put(
                "key.value.separator.in.input.line", "mapreduce.input.keyvaluelinerecordreader.key.value.separator");
        RENAMED.put("map.input.file", "mapreduce.map.input.file");
        RENAMED.put("map.input.length", "mapreduce.map.input.length");
        RENAMED.put("map.input.start", "mapreduce.map.input.start");
        RENAMED.put("map.output.key.field.separator", "mapreduce.map.output.key.field.separator");
        RENAMED.put("map.output.key.value.fields.spec", "mapreduce.fieldsel.map.output.key.value.fields.spec");
        RENAMED.put("mapred.binary.partitioner.left.offset", "mapreduce.partition.binarypartitioner.left.offset");
        RENAMED.put("mapred.binary.partitioner.right.offset", "mapreduce.partition.binarypartitioner.right.offset");
        RENAMED.put("mapred.cache.files", "mapreduce.job.cache.files");
        RENAMED.put("mapred.cache.localFiles", "mapreduce.job.cache.local.files");
        RENAMED.put("mapred.compress.map.output", "mapreduce.map.output.compress");
        RENAMED.put("mapred.data.field.separator", "mapreduce.fieldsel.data.field.separator");
        RENAMED.put("mapred.input.dir", "mapreduce.input.fileinputformat.inputdir");
        RENAMED.put("mapred.input.dir.formats", "mapreduce.input.multipleinputs.dir.formats");
        RENAMED.put("mapred.input.dir.mappers", "mapreduce.input.multipleinputs.dir.mappers");
        RENAMED.put("mapred.input.dir.recursive", "mapreduce.input.fileinputformat.input.dir.recursive");
        RENAMED.put("mapred.input.pathFilter.class", "mapreduce.input.pathFilter.class");
        RENAMED.put("mapred.jar", "mapreduce.job.jar");
        RENAMED.put("mapred.job.id", "mapreduce.job.id");
        RENAMED.put("mapred.job.name", "mapreduce.job.name");
        RENAMED.put("mapred.job.queue.name", "mapreduce.job.queuename");
        RENAMED.put("mapred.lazy.output.format", "mapreduce.output.lazyoutputformat.outputformat");
        RENAMED.put("mapred.line.input.format.linespermap", "mapreduce.input.lineinputformat.linespermap");
        RENAMED.put("mapred.linerecordreader.maxlength", "mapreduce.input.linerecordreader.line.maxlength");
        RENAMED.put("mapred.map.output.compression.codec", "mapreduce.map.output.compress.codec");
        RENAMED.put("mapred.map.tasks", "mapreduce.job.maps");
        RENAMED.put("mapred.mapoutput.key.class", "mapreduce.map.output.key.class");
        RENAMED.put("mapred.mapoutput.value.class", "mapreduce.map.output.value.class");
        RENAMED.put("mapred.max.split.size", "mapreduce.input.fileinputformat.split.maxsize");
        RENAMED.put("mapred.min.split.size", "mapreduce.input.fileinputformat.split.minsize");
        RENAMED.put("mapred.output.compress", "mapreduce.output.fileoutputformat.compress");
        RENAMED.put("mapred.output.compression.codec", "mapreduce.output.fileoutputformat.compress.codec");
        RENAMED.put("mapred.output.compression.type", "mapreduce.output.fileoutputformat.compress.type");
        RENAMED.put("mapred.output.dir", "mapreduce.output.fileoutputformat.outputdir");
        RENAMED.put("mapred.output.key.class", "mapreduce.job.output.key.class");
        RENAMED.put("mapred.output.key.comparator.class", "mapreduce.job.output.key.comparator.class");
        RENAMED.put("mapred.output.value.class", "mapreduce.job.output.value.class");
        RENAMED.put("mapred.output.value.groupfn.class", "mapreduce.job.output.group.comparator.class");
        RENAMED.put("mapred.reduce.slowstart.completed.maps", "mapreduce.job.reduce.slowstart.completedmaps");
        RENAMED.put("mapred.reduce.tasks", "mapreduce.job.reduces");
        RENAMED.put("mapred.task.id", "mapreduce.task.attempt.id");
        RENAMED.put("mapred.task.is.map", "mapreduce.task.ismap");
        RENAMED.put("mapred.task.partition", "mapreduce.task.partition");
        RENAMED.put("mapred.task.timeout", "mapreduce.task.timeout");
        RENAMED.put("mapred.text.key.comparator.options", "mapreduce.partition.keycomparator.options");
        RENAMED.put("mapred.text.key.partitioner.options", "mapreduce.partition.keypartitioner.options");
        RENAMED.put("mapred.textoutputformat.separator", "mapreduce.output.textoutputformat.separator");
        RENAMED.put("mapred.tip.id", "mapreduce.task.id");
        RENAMED.put("mapred.work.output.dir", "mapreduce.task.output.dir");
        RENAMED.put("mapred.working.dir", "mapreduce.job.working.dir");
        RENAMED.put("mapreduce.combine.class", "mapreduce.job.combine.class");
        RENAMED.put("mapreduce.inputformat.class", "mapreduce.job.inputformat.class");
        RENAMED.put("mapreduce.map.class", "mapreduce.job.map.class");
        RENAMED.put("mapreduce.outputformat.class", "mapreduce.job.outputformat.class");
        RENAMED.put("mapreduce.partitioner.class", "mapreduce.job.partitioner.class");
        RENAMED.put("mapreduce.reduce.class", "mapreduce.job.reduce.class");
        RENAMED.put("min.num.spills.for.combine", "mapreduce.map.combine.minspills");
        RENAMED.put("io.sort.spill.percent", "mapreduce.map.sort.spill.percent");
        RENAMED.put("reduce.output.key.value.fields.spec", "mapreduce.fieldsel.reduce.output.key.value.fields.spec");
    }

    private Settings() {
    }

    static String currentName(String name) {
        String current = RENAMED.get(name);
        return current == null ? name : current;
    }
}
