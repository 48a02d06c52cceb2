package org.apache.hadoop.io.compress;

public class DeflateCodec extends DefaultCodec {
}
