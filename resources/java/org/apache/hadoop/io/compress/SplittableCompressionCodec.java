package org.apache.hadoop.io.compress;

/** No codec here is one. Input formats ask, to know whether a file may be split. */
public interface SplittableCompressionCodec extends CompressionCodec {
}
