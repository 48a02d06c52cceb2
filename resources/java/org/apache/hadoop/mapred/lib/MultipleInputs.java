package org.apache.hadoop.mapred.lib;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Mapper;
import shufflescope.hadoop.Inputs;

public class MultipleInputs {
    public static void addInputPath(JobConf job, Path path, Class<? extends InputFormat> format) {
        Inputs.add(job, Inputs.FORMATS, path, format);
        job.setInputFormat(DelegatingInputFormat.class);
    }

    public static void addInputPath(
            JobConf job, Path path, Class<? extends InputFormat> format, Class<? extends Mapper> mapper) {
        addInputPath(job, path, format);
        Inputs.add(job, Inputs.MAPPERS, path, mapper);
        job.setMapperClass(DelegatingMapper.class);
    }
}
