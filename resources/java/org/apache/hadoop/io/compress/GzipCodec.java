package org.apache.hadoop.io.compress;

import shufflescope.files.Zlib;

public class GzipCodec extends DefaultCodec {
    @Override
    public String getDefaultExtension() {
        return ".gz";
    }

    @Override
    int format() {
        return Zlib.HADOOP_GZIP;
    }
}
