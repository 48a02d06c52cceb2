package org.apache.hadoop.mapreduce.lib.input;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import shufflescope.hadoop.Inputs;

/** Gives each input path a format and a mapper of its own. */
public class MultipleInputs {
    public static final String DIR_FORMATS = Inputs.FORMATS;
    public static final String DIR_MAPPERS = Inputs.MAPPERS;

    public static void addInputPath(Job job, Path path, Class<? extends InputFormat> format) {
        Inputs.add(job.getConfiguration(), DIR_FORMATS, path, format);
        job.setInputFormatClass(DelegatingInputFormat.class);
    }

    public static void addInputPath(
            Job job, Path path, Class<? extends InputFormat> format, Class<? extends Mapper> mapper) {
        addInputPath(job, path, format);
        Inputs.add(job.getConfiguration(), DIR_MAPPERS, path, mapper);
        job.setMapperClass(DelegatingMapper.class);
    }
}
