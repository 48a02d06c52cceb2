package org.apache.hadoop.mapreduce;

import java.io.IOException;

/** Not one of Hadoop's classes: it lets a chain hand records to a mapper one by one, from outside this package. */
public final class MapperSteps {
    private MapperSteps() {
    }

    public static void setup(Mapper mapper, Mapper.Context context) throws IOException, InterruptedException {
        mapper.setup(context);
    }

    public static void map(Mapper mapper, Object key, Object value, Mapper.Context context)
            throws IOException, InterruptedException {
        mapper.map(key, value, context);
    }

    public static void cleanup(Mapper mapper, Mapper.Context context) throws IOException, InterruptedException {
        mapper.cleanup(context);
    }
}
