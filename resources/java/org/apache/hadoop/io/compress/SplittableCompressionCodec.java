package org.apache.hadoop.io.compress;

/** Input formats ask, to know whether a file may be split. */
public interface SplittableCompressionCodec extends CompressionCodec {
}
