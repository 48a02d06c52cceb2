package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

public interface CompressionCodec {
    CompressionOutputStream createOutputStream(OutputStream out) throws IOException;
    CompressionInputStream createInputStream(InputStream in) throws IOException;
    String getDefaultExtension();
}
