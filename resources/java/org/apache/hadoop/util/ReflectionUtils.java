package org.apache.hadoop.util;

import java.io.IOException;
import java.lang.reflect.Constructor;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Writable;

public class ReflectionUtils {
    public static void setConf(Object object, Configuration conf) {
        if (conf == null)
            return;
        if (object instanceof Configurable)
            ((Configurable) object).setConf(conf);
        if (object instanceof org.apache.hadoop.mapred.JobConfigurable
                && conf instanceof org.apache.hadoop.mapred.JobConf) {
            try {
                ((org.apache.hadoop.mapred.JobConfigurable) object).configure((org.apache.hadoop.mapred.JobConf) conf);
            } catch (RuntimeException e) {
                throw new RuntimeException(
                        "Error in configuring object", new java.lang.reflect.InvocationTargetException(e));
            }
        }
    }

    /** A private constructor will do, but it must take no arguments. */
    public static <T> T newInstance(Class<T> type, Configuration conf) {
        T object;
        try {
            Constructor<T> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            object = constructor.newInstance();
        } catch (Exception e) {
            throw new RuntimeException(e);
        }
        setConf(object, conf);
        return object;
    }

    public static <T> Class<T> getClass(T object) {
        return (Class<T>) object.getClass();
    }

    public static <T> T copy(Configuration conf, T from, T to) throws IOException {
        if (!(from instanceof Writable))
            throw new NullPointerException();
        Writable copy = (Writable) (to != null ? to : newInstance(from.getClass(), conf));
        cloneWritableInto(copy, (Writable) from);
        return (T) copy;
    }

    public static void cloneWritableInto(Writable to, Writable from) throws IOException {
        DataOutputBuffer out = new DataOutputBuffer();
        from.write(out);
        DataInputBuffer in = new DataInputBuffer();
        in.reset(out.getData(), out.getLength());
        to.readFields(in);
    }
}
