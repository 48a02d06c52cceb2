package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import shufflescope.runtime.Host;

/** Courses name it as the codec of the map output, which no result depends on. Packing a file with it is refused. */
public class BZip2Codec implements Configurable, SplittableCompressionCodec {
    private Configuration conf;

    @Override
    public void setConf(Configuration conf) {
        this.conf = conf;
    }

    @Override
    public Configuration getConf() {
        return conf;
    }

    @Override
    public String getDefaultExtension() {
        return ".bz2";
    }

    @Override
    public CompressionOutputStream createOutputStream(OutputStream to) throws IOException {
        Host.refuse("BZip2Codec.createOutputStream");
        return null;
    }

    @Override
    public CompressionInputStream createInputStream(InputStream from) throws IOException {
        Host.refuse("BZip2Codec.createInputStream");
        return null;
    }
}
